"""What an explosion does to each victim, whether it is a capacitor's or a weapon's."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self, TypeVar

from rules import secrecy
from rules.consequences import Record
from rules.dice import Dice
from rules.genius.arms.weapons import Weapon
from rules.genius.conditions.condition import Condition, KnownCondition
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.sheet import injury
from rules.genius.sheet.actor import Actor, SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import Injury
from rules.genius.sheet.inventory import WonderResult
from rules.genius.track import Wound
from rules.model import DocumentChange, Key, character_keys
from rules.pending import Pending
from rules.secrecy import Audience

A = TypeVar("A", bound=Actor)


class Blast(Pending):
    """An explosion whose other victims the GM may still name."""

    KIND: ClassVar = "blast"

    dice: int | None
    """None for a capacitor with no limit, whose dice the GM gives."""
    suggested: str = ""
    struck: tuple[int, ...] = ()
    weapon: Weapon | None = None
    """None for a capacitor."""
    source: str = "explosion"

    @classmethod
    def of(cls, weapon: Weapon, source: str = "") -> Self:
        return cls(dice=weapon.dice, weapon=weapon, source=f"explosion {source}".strip())

    @property
    def is_waiting(self) -> bool:
        """Naming more victims is optional, but nobody is hurt until it has its dice."""
        return self.dice is None

    @property
    def has_card(self) -> bool:
        return True

    def label(self, cast: Sequence[Genius]) -> str:
        return "an explosion's victims to name"

    def audience(self, cast: Sequence[Genius]) -> Audience:
        return secrecy.GMS if self.secret else secrecy.EVERYONE

    def links(self) -> Iterable[Key]:
        return character_keys(self.struck)

    def after_linked_change(self, change: DocumentChange[Any]) -> Self:
        return self.but(struck=change.remaining(self.struck))


class Scorched(WonderResult):
    """What an explosion did to one victim."""

    TAG: ClassVar = "genius.blast"

    throw: Throw | None
    """None where it would give away the armor of one of the GM's."""
    rating: int = 0
    """The damage that a weapon deals before its dice."""
    armor: int = 0
    kind: Wound = Wound.LETHAL
    injury: Injury | None
    has_sheet: bool
    """False for a bystander whom Igor does not know, and who gets only the roll."""
    hidden: bool = False
    prone: bool = False

    @property
    def amount(self) -> int:
        if self.has_sheet:
            return self.injury.amount if self.injury else 0
        return self.rating + (self.throw.successes if self.throw else 0)

    def summary(self) -> str:
        return f"The explosion does {self.amount} {self.kind} to {self.name}"

    def for_players(self) -> Self:
        seen = self.but(injury=self.injury and self.injury.for_players())
        return seen.but(throw=None, armor=0, rating=0) if self.hidden and self.rating else seen


def armor_against(actor: Actor, weapon: Weapon | None) -> int:
    """A capacitor's explosion is its dice alone."""
    return max(0, actor.armor.general - weapon.piercing) if weapon else 0


def damage_pool(blast: Blast) -> Pool:
    pool = Pool.of("explosion", blast.dice or 0)
    return pool.but(again=blast.weapon.again) if blast.weapon else pool


def roll_for(name: str, blast: Blast, dice: Dice) -> Scorched:
    """Roll the damage without applying it, which is all that a bystander gets."""
    weapon = blast.weapon
    return Scorched(
        name=name,
        throw=pools.roll(damage_pool(blast), dice) if blast.dice else None,
        rating=weapon.dice if weapon else 0,
        kind=weapon.wound if weapon else Wound.LETHAL,
        injury=None,
        has_sheet=False,
        audience=secrecy.GMS if blast.secret else secrecy.EVERYONE,
    )


def scorch(actor: A, blast: Blast, dice: Dice) -> tuple[A, Scorched]:
    """Roll one victim's damage and apply it."""
    injury.require_hurtable(actor)
    rolled, armor = roll_for(actor.name, blast, dice), armor_against(actor, blast.weapon)
    after, harm = actor, None
    if (amount := rolled.amount - armor) > 0:
        after, harm = injury.hurt(actor, amount, rolled.kind, blast.source, dice)
    falls = bool(blast.weapon and blast.weapon.knockdown) and not after.is_down
    if falls and not after.under(KnownCondition.PRONE):
        after = after.with_condition(Condition.of(KnownCondition.PRONE))
    hidden = actor.owner is None
    return after, rolled.but(has_sheet=True, hidden=hidden, armor=armor, injury=harm, prone=falls)


def hit_builder(blast: Blast, builder: SheetActor, dice: Dice) -> Record:
    """Roll for a capacitor's builder, and store the explosion for any more to be named."""
    after, result = scorch(builder, blast, dice)
    genius = builder.genius
    audience = secrecy.about(genius, concealed=blast.secret).telling(genius.owner)
    return Record(result.but(audience=audience), after.genius, blast.but(struck=(genius.id,)))

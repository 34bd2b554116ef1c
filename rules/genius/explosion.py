"""A capacitor's explosion."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

from rules import secrecy
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.dice import pools
from rules.genius.dice.pools import Pool, Throw
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import injury
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import Injury
from rules.genius.sheet.inventory import WonderResult
from rules.genius.track import Wound
from rules.model import DocumentChange, Key, character_keys
from rules.pending import Pending
from rules.secrecy import Audience


class Blast(Pending):
    """An explosion whose other victims the GM may still name."""

    KIND: ClassVar = "blast"

    dice: int | None
    """None for a capacitor with no limit, whose dice the GM gives."""
    suggested: str
    struck: tuple[int, ...] = ()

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
    TAG: ClassVar = "genius.blast"

    throw: Throw
    injury: Injury | None
    has_sheet: bool

    def summary(self) -> str:
        return f"The explosion does {self.throw.successes} lethal to {self.name}"

    def for_players(self) -> Self:
        return self.but(injury=self.injury and self.injury.for_players())


def scorch(
    victim: Genius | str, size: int, rules: GeniusRules, dice: Dice
) -> tuple[Genius | None, Scorched]:
    """Roll one victim's damage and apply it. Someone without a sheet gets only the roll."""
    throw = pools.roll(Pool.of("explosion", size), dice)
    if isinstance(victim, str):
        return None, Scorched(name=victim, throw=throw, injury=None, has_sheet=False)
    result = Scorched(name=victim.public_name, throw=throw, injury=None, has_sheet=True)
    if not throw.successes:
        return None, result
    after, harm = injury.hurt(
        SheetActor.of(victim, rules), throw.successes, Wound.LETHAL, "explosion", dice
    )
    return after.genius, result.but(injury=harm)


def explode(
    blast: Blast, victims: Sequence[Genius | str], rules: GeniusRules, dice: Dice
) -> list[Record]:
    """Roll for each victim. The last record stores the explosion, for any more to be named."""
    struck = list(blast.struck)
    for victim in victims:
        if isinstance(victim, Genius):
            if victim.id in struck or victim.is_dead:
                raise RuleError(f"{victim.name} is dead, or was already hit by this explosion.")
            struck.append(victim.id)
    records = []
    for victim in victims:
        hurt, result = scorch(victim, blast.dice or 0, rules, dice)
        sheet = victim if isinstance(victim, Genius) else None
        # A secret explosion is still no secret from those whom it hurts.
        audience = secrecy.about(sheet, concealed=blast.secret).telling(
            sheet.owner if sheet else None
        )
        records.append(Record(result.but(audience=audience), hurt))
    records[-1].changed.append(blast.but(struck=tuple(struck)))
    return records

"""Havoc: what a mortal's touch does to a wonder."""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal, Self

from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.belongings import inventory
from rules.genius.belongings.inventory import Happened, WonderResult
from rules.genius.belongings.items import Wonder
from rules.genius.character.sheet import Genius
from rules.genius.character.traits import LABORATORY
from rules.genius.dice import pools
from rules.genius.dice.pools import Outcome, Pool, Throw
from rules.genius.health import injury
from rules.genius.house_rules import GeniusRules
from rules.genius.points import points
from rules.genius.scene import InScene
from rules.genius.wonders.lending import Held
from rules.personal import Holds

Fate = Literal["is unharmed", "gains a fault", "runs amok", "is orphaned", "is destroyed"]


class Handling(StrEnum):
    ORDINARY = "ordinary"
    ROUGH = "rough"
    INCIDENTAL = "incidental"
    ANALYSIS = "analysis"


HANDLING = {
    Handling.ORDINARY: ("", 0),
    Handling.ROUGH: ("rough handling", -1),
    Handling.INCIDENTAL: ("incidental contact", 1),
    Handling.ANALYSIS: ("scientific analysis", -3),
}
_FATES: dict[Outcome, Fate] = {
    Outcome.EXCEPTIONAL: "is unharmed",
    Outcome.SUCCESS: "gains a fault",
    Outcome.FAILURE: "runs amok",
}


class Rampage(InScene):
    """A wonder that is a violent orphan until the scene ends or it is shut down."""

    KIND: ClassVar = "rampage"

    character: Annotated[int, Holds.CHARACTER]
    wonder: str
    """Its key."""
    mania_needed: int


class Havoc(WonderResult):
    TAG: ClassVar = "genius.wonder.havoc"

    wonder: str
    rank: int
    maker_hidden: bool
    throw: Throw
    survival: Throw | None
    fate: Fate

    def summary(self) -> str:
        return f"Havoc: {self.wonder} {self.fate}"

    def for_players(self) -> Self:
        if not self.maker_hidden:
            return self
        return self.but(throw=self.throw.but(pool=self.throw.pool.unitemised()))


def check(
    held: Held, holder: str, handling: Handling, dice: Dice, *, in_lab: bool = False
) -> tuple[Genius, Havoc]:
    """Wounds do not count against this roll."""
    owner, wonder = held.owner, held.wonder
    if wonder.orphan:
        raise RuleError(f"{wonder.name} is an orphan already.")
    if wonder.installed:
        raise RuleError(f"{wonder.name} is part of a body, out of Havoc's reach.")
    pool = (
        Pool.of("maker's Inspiration", held.makers_inspiration)
        .plus("rank", -wonder.rank)
        .plus(*HANDLING[handling])
        .plus("Laboratory Equipment", owner.sheet.merits.get(LABORATORY, 0) * in_lab)
    )
    throw, survival = pools.roll(pool, dice), None
    after: Wonder | None = wonder
    if not (fate := _FATES.get(throw.outcome)):
        survival = pools.roll(Pool.of("rank", wonder.rank), dice)
        fate = "is orphaned" if survival.successes else "is destroyed"
        if wonder.count > 1:
            after = wonder.but(count=wonder.count - 1)
        else:
            after = wonder.but(orphan=True) if survival.successes else None
    elif fate == "gains a fault":
        after = wonder.but(faults=inventory.with_fault(wonder.faults))
    return inventory.replace(owner, wonder, after), Havoc(
        name=holder,
        wonder=wonder.name if wonder.count == 1 else f"one of {wonder.name}",
        rank=wonder.rank,
        maker_hidden=owner.hidden,
        throw=throw,
        survival=survival,
        fate=fate,
    )


def shut_down(
    rampage: Rampage, wonder: Wonder, genius: Genius, rules: GeniusRules
) -> tuple[Genius, Rampage, Happened]:
    """Pay as much as one turn allows, since a rank can be more than that."""
    injury.require_able(genius)
    sheet = genius.sheet
    amount = max(1, min(rampage.mania_needed, sheet.mania, sheet.turn_limit(rules)))
    paid, left = points.pay(genius, rules, mania=amount), rampage.mania_needed - amount
    effect = f"{left} more will shut it down" if left else "it shuts down"
    result = Happened(
        name=genius.name,
        title="Still running amok" if left else "Shut down",
        event=f"{genius.name} pours {amount} Mania into {wonder.public_name}: {effect}",
        changes=points.costs(genius, paid),
    )
    return paid, rampage.but(mania_needed=left), result

"""Havoc: what a mortal's touch does to a wonder."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field

from rules import secrecy
from rules.clock import Clock, Here
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.dice import pools
from rules.genius.dice.pools import Outcome, Pool, Throw
from rules.genius.sheet import faults, inventory, possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.inventory import WonderResult
from rules.genius.sheet.scene_state import InScene
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import LABORATORY
from rules.genius.variables.table import HAVOC_DICE_A_STEP, RESILIENT
from rules.model import DocumentChange
from rules.pending import Pending
from rules.personal import Contains
from rules.secrecy import Audience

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


@dataclass(frozen=True)
class Contact:
    """How and where a mortal has touched a wonder."""

    handling: Handling = Handling.ORDINARY
    in_lab: bool = False


ORDINARY = Contact()


class Rampage(InScene, Pending):
    """A wonder that is a violent orphan until the scene ends or it is shut down."""

    KIND: ClassVar = "rampage"

    character: Annotated[int, Contains.CHARACTER]
    wonder: int
    mania_needed: int

    def label(self, cast: Sequence[Genius]) -> str:
        wonder = inventory.get(cast[0], Wonder, self.wonder)
        return f"{wonder.name if wonder else 'a wonder'} runs amok"

    def audience(self, cast: Sequence[Genius]) -> Audience:
        wonder = inventory.get(cast[0], Wonder, self.wonder)
        return secrecy.about(cast[0], concealed=not wonder or wonder.concealed)

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        if isinstance(change.after, Genius):
            wonder = inventory.get(change.after, Wonder, self.wonder)
            return self if wonder and not wonder.orphan else None
        return super().after_linked_change(change)

    def affected_characters(self) -> Iterable[int]:
        return [self.character]

    def applied_to(self, character: Genius, here: Here) -> Genius:
        return character.with_derived(amok=(*character.derived.amok, self.wonder))


class Havoc(WonderResult):
    TAG: ClassVar = "genius.wonder.havoc"

    wonder: str
    wonder_id: int = Field(default=0, exclude=True)
    rank: int
    maker_hidden: bool
    throw: Throw | None
    survival: Throw | None
    fate: Fate

    @property
    def outcome(self) -> Outcome:
        outcomes = (outcome for outcome, fate in _FATES.items() if fate == self.fate)
        return next(outcomes, Outcome.DRAMATIC_FAILURE)

    @property
    def waits_unseen(self) -> bool:
        """It leaves the GM something to do, on a card that only the wonder's holder sees."""
        return self.fate in {"gains a fault", "runs amok"} and self.audience.reader is not None

    def retold(self) -> str:
        return self.summary() if self.fate in {"runs amok", "is orphaned", "is destroyed"} else ""

    def summary(self) -> str:
        return f"Havoc: {self.wonder} {self.fate}"

    def for_players(self) -> Self:
        """The number of dice would give away a hidden maker's Inspiration."""
        return self.but(throw=None, survival=None) if self.maker_hidden else self


def check(held: Held, holder: Genius, contact: Contact, clock: Clock, dice: Dice) -> Record:
    """Roll Havoc and apply it. Wounds do not count, and the wonder's player is always told."""
    owner, wonder = held.owner, held.wonder
    if wonder.orphan:
        raise RuleError(f"{wonder.name} is an orphan already.")
    if wonder.installed:
        raise RuleError(f"{wonder.name} is part of a body, out of Havoc's reach.")
    if wonder.borrower:
        possessions.require_in_hand(holder, wonder)
    possessions.require_calm(held)
    pool = (
        Pool.of("maker's Inspiration", held.makers_inspiration)
        .plus("rank", -wonder.rank)
        .plus(RESILIENT.name, HAVOC_DICE_A_STEP * wonder.amount_of(RESILIENT))
        .plus(*HANDLING[contact.handling])
        .plus(
            "Laboratory Equipment", owner.sheet.merits.get(LABORATORY, 0) if contact.in_lab else 0
        )
    )
    throw, survival, rampage = pools.roll(pool, dice), None, None
    after: Wonder | None = wonder
    if not (fate := _FATES.get(throw.outcome)):
        survival = pools.roll(Pool.of("rank", wonder.rank), dice)
        fate = "is orphaned" if survival.successes else "is destroyed"
        if wonder.count > 1:
            after = wonder.but(count=wonder.count - 1)
        else:
            after = wonder.but(orphan=True) if survival.successes else None
    elif fate == "gains a fault":
        after = wonder.but(faults=faults.with_unnamed(wonder.faults))
    elif fate == "runs amok":
        rampage = Rampage(
            chapter=clock.chapter,
            scene=clock.scene,
            character=owner.id,
            wonder=wonder.id,
            mania_needed=wonder.rank,
        )
    seen_with = owner if holder.hidden else holder
    audience = secrecy.about(seen_with, concealed=wonder.concealed).telling(owner.owner)
    result = Havoc(
        name=seen_with.public_name,
        wonder=wonder.name if wonder.count == 1 else f"one of {wonder.name}",
        wonder_id=wonder.id,
        rank=wonder.rank,
        maker_hidden=owner.hidden,
        throw=throw,
        survival=survival,
        fate=fate,
        audience=audience,
    )
    return Record(result, inventory.replace(owner, wonder, after), rampage)

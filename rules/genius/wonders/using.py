"""Using a wonder by itself."""

from dataclasses import replace
from typing import ClassVar

from pydantic import Field

from rules import secrecy
from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import attempt, havoc, sheet_pools, wonder_use
from rules.genius.acting.attempt import Takes
from rules.genius.acting.havoc import Contact
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.dice import pools
from rules.genius.dice.pools import Throw
from rules.genius.dice.terms import Notation
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.inventory import WonderResult
from rules.model import Change


class Used(WonderResult):
    TAG: ClassVar = "genius.wonder.used"

    user: str
    wonder: str
    penalty: int
    why: str
    throw: Throw | None
    costs: tuple[Change, ...]
    waits: str = ""
    """The time that its variables say it takes."""
    emptied: int = Field(default=0, exclude=True)
    """The wonder's id, if it now needs reloading."""

    def summary(self) -> str:
        outcome = f": {self.throw.outcome}" if self.throw else ""
        return f"{self.wonder} is used by {self.user}{outcome}"


def use(
    actor: SheetActor,
    wonder: WonderUse,
    typed: Notation | None,
    clock: Clock,
    dice: Dice,
    contact: Contact = havoc.ORDINARY,
) -> list[Record]:
    """Use a wonder for a turn. Without a pool nothing is rolled."""
    spends, throw = typed or Notation(), None
    if spends.is_sum:
        raise RuleError("A wonder is used with a pool of d10s, such as 6 or dex+firearms.")
    if spends.willpower and not wonder.in_person:
        raise RuleError(f"{actor.name}'s Willpower cannot help someone else's roll.")
    takes = Takes.ACTION if wonder.in_person else Takes.NOTHING
    begun = attempt.begin(
        actor, takes, mania=spends.mania, willpower=spends.willpower, wonder=wonder
    )
    if typed:
        pool = sheet_pools.build(
            # Any Mania here goes into a device.
            replace(typed, device=True),
            actor if wonder.in_person else None,
            why_no_sheet="This user has none: give a number.",
            is_action=True,
        )
        throw = pools.roll(wonder.added_to(pool), dice)
    penalty, why = wonder_use.penalty(wonder.held, actor.genius, wonder.hands)
    result = Used(
        name=actor.name,
        user=wonder_use.user(actor.genius, wonder.hands),
        wonder=wonder.wonder.name,
        penalty=penalty,
        why=why,
        throw=throw,
        costs=begun.costs,
        waits=wonder_use.waits(wonder.wonder),
        emptied=wonder.wonder.id if wonder_use.needs_reloading_after(wonder.held) else 0,
        note=spends.comment,
        audience=secrecy.about(actor.genius, concealed=wonder.wonder.concealed),
    )
    return begun.finish(result, clock=clock, dice=dice, contact=contact)

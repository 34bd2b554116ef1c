"""The one way to act: check that the actor can, pay, and record what came of it.

    attempt = begin(actor, mania=2, wonder=use)
    throw = pools.roll(pool, dice)  # the middle step is each feature's own
    return attempt.finish(Result(throw=throw, costs=attempt.costs), clock=clock, dice=dice)

`begin` rolls and stores nothing, so a preview can call it too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import havoc, points
from rules.genius.acting.havoc import Contact
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.conditions import condition
from rules.genius.sheet import inventory
from rules.genius.sheet.actor import ATTACK, OTHER_ACT, Actor, veiled
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.wonder import Wonder
from rules.model import Change, Document, Result


class Takes(Enum):
    """What an act demands of the actor."""

    NOTHING = auto()
    """A plain roll, which anyone alive can make."""
    ABILITY = auto()
    """They must be able to act, but no turn's action is spent: work that is done over time."""
    ACTION = auto()
    """They must be able to act, and in a battle it spends the turn's action."""


@dataclass(frozen=True)
class Attempt:
    actor: Actor
    paid: Genius | None
    """Their sheet once they have paid, if they have one."""
    wonder: WonderUse | None
    mania: int
    times: int
    remarks: tuple[str, ...]

    @property
    def costs(self) -> tuple[Change, ...]:
        before = self.actor.character
        spent = points.costs(before, self.paid) if before and self.paid else ()
        return (*spent, *(self.wonder.changes(self.times) if self.wonder else ()))

    def finish(
        self,
        result: Result,
        *changed: Document,
        clock: Clock,
        dice: Dice,
        contact: Contact = havoc.ORDINARY,
    ) -> list[Record]:
        """The result with all that was paid for it, and then any Havoc that it calls for."""
        sheets = sheets_after([self], [one for one in changed if isinstance(one, Genius)])
        others = (one for one in changed if not isinstance(one, Genius))
        # The remarks name the actor, whom players may not know.
        is_stranger = self.paid and self.paid.hidden and not self.paid.known_as
        is_seen = result.audience.reader or not result.audience.private
        noted = result.but(
            remarks=result.remarks + (() if is_stranger and is_seen else self.remarks)
        )
        records = [Record(noted, *others, *sheets.values())]
        if (use := self.wonder) and use.risks_havoc:
            owner = sheets.get(use.held.owner.id, use.held.owner)
            held = Held(owner=owner, wonder=inventory.still(owner, Wonder, use.wonder.id))
            records.append(
                havoc.check(held, sheets.get(use.user.id, use.user), contact, clock, dice)
            )
        return records


def begin(
    actor: Actor,
    takes: Takes = Takes.ACTION,
    *,
    mania: int = 0,
    willpower: int = 0,
    wonder: WonderUse | None = None,
    times: int = 1,
) -> Attempt:
    """Refuse what they cannot do or afford. Each of several `times` has its own price."""
    remarks = check_able(actor, takes)
    paid = actor.character
    if paid is None:
        if mania or willpower:
            raise RuleError(f"{actor.name} has no sheet, and so no Mania or Willpower to spend.")
        # A copy has only the figures of its original's wonders.
        return Attempt(actor, None, None, 0, times, remarks)
    if wonder:
        wonder.require_usable(actor, times)
    for earlier in range(times):
        paid = _pay(actor, paid, wonder, earlier, mania, willpower)
    if takes is Takes.ACTION and paid.derived.in_initiative:
        paid = paid.but(spending=paid.spending.but(acted=paid.derived.turns))
    return Attempt(actor, paid, wonder, mania, times, remarks)


def sheets_after(attempts: Sequence[Attempt], newer: Sequence[Genius] = ()) -> dict[int, Genius]:
    """The sheets that these attempts change, by id: the actors', and any wonder's owner's.

    `newer` are sheets that the act itself has changed. An actor's must start from `paid`.
    """
    paid = (one.paid for one in attempts if one.paid and one.paid is not one.actor.character)
    sheets = {genius.id: genius for genius in (*paid, *newer)}
    for one in attempts:
        if use := one.wonder:
            owner = sheets.get(use.held.owner.id, use.held.owner)
            if (counted := use.counted_on(owner, one.mania, one.times)) is not owner:
                sheets[owner.id] = counted
    return sheets


def check_able(actor: Actor, takes: Takes = Takes.ABILITY) -> tuple[str, ...]:
    """Refuse an actor who cannot act, unless the GM insists. Return what the card should note."""
    if actor.is_gone:
        raise RuleError(f"{actor.name} is {_state_as_known(actor)}, and cannot do that.")
    if why := inability(actor, takes):
        if takes is not Takes.NOTHING and not actor.by_gm:
            raise RuleError(f"{why}, and cannot do that.")
        return (f"{why}.",)
    if takes is Takes.ACTION and actor.action:
        return (f"{actor.name} has acted already this turn.",)
    return ()


def require_can_handle(actor: Actor) -> None:
    """Refuse to hand over or switch off a thing of someone who cannot act, unless the GM does."""
    if not actor.by_gm:
        check_able(actor)


def inability(actor: Actor, takes: Takes = Takes.ACTION) -> str:
    """Why they are in no state to act, as the start of a sentence. Empty if they can."""
    if actor.is_down:
        return f"{actor.name} is {_state_as_known(actor)}"
    if stopped := actor.under(*condition.NO_ACTION):
        return f"{actor.name} is {stopped.name}"
    if takes is Takes.ACTION and actor.action not in {"", ATTACK, OTHER_ACT}:
        return f"{actor.name} has used this turn's action ({actor.action})"
    return ""


def _state_as_known(actor: Actor) -> str:
    if not actor.owner:
        return veiled(actor.state)
    is_stable = actor.state == "dying" and actor.character and actor.character.sheet.stable
    return "stable but still down" if is_stable else actor.state


def _pay(
    actor: Actor, genius: Genius, use: WonderUse | None, earlier: int, mania: int, willpower: int
) -> Genius:
    price = use.price(earlier) if use else 0
    try:
        return points.pay(genius, actor.rules, mania=mania + price, willpower=willpower)
    except RuleError as refusal:
        if not (use and price):
            raise
        when = "each time" if use.wonder.costs_each_use else "to switch on"
        raise RuleError(f"{refusal} {use.wonder.name} costs {price} Mania {when}.") from None

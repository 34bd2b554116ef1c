"""Mania into and out of capacitors. No move makes or loses any."""

from typing import ClassVar

from rules import durations, names, secrecy
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius.acting import attempt, points
from rules.genius.mania import mania
from rules.genius.sheet import encumbrance, inventory, possessions
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor
from rules.genius.traits import Axiom
from rules.model import Change, Result, Topic, changed

MINUTES_A_POINT = {"lights": durations.DAY, "computers": 10, "machinery": 10}
GENERATOR = 10
_MOST_EVER = 1_000_000


class Powered(Result):
    TAG: ClassVar = "genius.capacitor.powered"
    TOPIC: ClassVar = Topic.POINTS

    name: str
    capacitor: str
    amount: int
    base: int
    changes: tuple[Change, ...]

    @property
    def minutes(self) -> int:
        return self.amount * self.base * GENERATOR

    def summary(self) -> str:
        return f"{self.capacitor} runs as a generator on {self.amount} Mania"


def charge(actor: SheetActor, capacitor: Capacitor, amount: int) -> Record:
    genius, remarks = actor.genius, _check_can_use(actor, capacitor)
    paid = points.pay(genius, actor.rules, mania=amount, kept=True)
    mania.require_room(capacitor.name, (capacitor.capacity or _MOST_EVER) - capacitor.mania, amount)
    after, change = _add_mania(paid, capacitor, amount)
    action = f"puts {amount} Mania into {capacitor.name}"
    result = mania.flowed(genius, action, *points.costs(genius, after), *change)
    return Record(result.but(remarks=remarks), after)


def draw(actor: SheetActor, capacitor: Capacitor, amount: int) -> Record:
    genius, remarks = actor.genius, _check_can_use(actor, capacitor)
    if amount > (limit := genius.sheet.turn_limit(actor.rules)):
        raise RuleError(f"{actor.name} can draw at most {limit} Mania a turn, not {amount}.")
    drained, change = _add_mania(points.moving(genius, amount, limit), capacitor, -amount)
    after = mania.filled(drained, amount, actor.rules)
    action = f"draws {amount} Mania from {capacitor.name}"
    result = mania.flowed(genius, action, *points.costs(genius, after), *change)
    return Record(result.but(remarks=remarks), after)


def give(giver: SheetActor, capacitor: Capacitor, taker: Genius, *, plays_both: bool) -> Record:
    """It arrives carried, unless that would weigh down someone else's character."""
    genius = giver.genius
    attempt.require_can_handle(giver)
    if genius.id == taker.id:
        raise RuleError(f"{giver.name} has {capacitor.name} already. Name someone else.")
    possessions.require_can_receive(taker)
    name = names.numbered(capacitor.name, [one.name for one in taker.sheet.capacitors])
    gift = capacitor.but(name=name, carried=True, worn=False)
    gift = gift.but(carried=plays_both or not encumbrance.would_burden(taker, gift, giver.rules))
    event = f"{giver.name} hands {capacitor.name} to {taker.public_name}"
    cover = f"{taker.name} is handed {name}"
    if taker.hidden:
        cover = f"{giver.name} hands {capacitor.name} to {taker.known_as or 'someone'}"
    return Record(
        inventory.between(inventory.happened(genius, "Handed over", event), genius, taker, cover),
        inventory.replace(genius, capacitor, None),
        inventory.add(taker, gift),
    )


def havoc(genius: Genius, capacitor: Capacitor, events: int) -> Record:
    """A capacitor rolls nothing, and leaks a point each time."""
    if not (lost := min(events, capacitor.mania)):
        raise RuleError(f"{capacitor.name} is empty, so Havoc has nothing to take.")
    after, change = _add_mania(genius, capacitor, -lost)
    event = f"{capacitor.name} leaks {lost} Mania in {names.count(events, 'brush', 'brushes')}"
    return Record(inventory.happened(genius, "Havoc", f"{event} with Havoc", *change), after)


def power(actor: SheetActor, capacitor: Capacitor, amount: int, base: int) -> Record:
    """Run it as a generator. The Mania never passes through the genius, so no limit applies."""
    genius, remarks = actor.genius, _check_can_use(actor, capacitor)
    if Axiom.AUTOMATA not in genius.sheet.axioms:
        raise RuleError(f"A generator needs Automata 1, which {actor.name} lacks.")
    after, change = _add_mania(genius, capacitor, -amount)
    result = Powered(
        name=actor.name,
        capacitor=capacitor.name,
        amount=amount,
        base=base,
        changes=change,
        remarks=remarks,
        audience=secrecy.about(genius),
    )
    return Record(result, after)


def _check_can_use(actor: SheetActor, capacitor: Capacitor) -> tuple[str, ...]:
    remarks = attempt.check_able(actor)
    possessions.require_in_hand(actor.genius, capacitor)
    return remarks


def _add_mania(
    genius: Genius, capacitor: Capacitor, more: int
) -> tuple[Genius, tuple[Change, ...]]:
    held = capacitor.mania + more
    if held < 0:
        raise RuleError(f"{capacitor.name} holds only {capacitor.mania} Mania.")
    after = inventory.replace(genius, capacitor, capacitor.but(mania=held))
    return after, changed(capacitor.name, capacitor.mania, held)

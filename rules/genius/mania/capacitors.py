"""Mania into and out of capacitors. No move makes or loses any."""

from typing import ClassVar

from rules import names, secrecy
from rules.errors import RuleError
from rules.genius import durations
from rules.genius.acting import points
from rules.genius.house_rules import GeniusRules
from rules.genius.mania import mania
from rules.genius.mania.mania import Flowed
from rules.genius.sheet import injury, inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.inventory import Happened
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


def charge(
    genius: Genius, capacitor: Capacitor, amount: int, rules: GeniusRules
) -> tuple[Genius, Flowed]:
    injury.require_able(genius)
    paid = points.pay(genius, rules, mania=amount, kept=True)
    mania.require_room(capacitor.name, (capacitor.capacity or _MOST_EVER) - capacitor.mania, amount)
    after, change = _holding(paid, capacitor, amount)
    action = f"puts {amount} Mania into {capacitor.name}"
    return after, mania.flowed(genius, action, *points.costs(genius, after), *change)


def draw(
    genius: Genius, capacitor: Capacitor, amount: int, rules: GeniusRules
) -> tuple[Genius, Flowed]:
    injury.require_able(genius)
    if amount > (limit := genius.sheet.turn_limit(rules)):
        raise RuleError(f"{genius.name} can draw at most {limit} Mania a turn, not {amount}.")
    drained, change = _holding(points.moving(genius, amount, limit), capacitor, -amount)
    after = mania.filled(drained, amount, rules)
    action = f"draws {amount} Mania from {capacitor.name}"
    return after, mania.flowed(genius, action, *points.costs(genius, after), *change)


def give(
    giver: Genius, capacitor: Capacitor, taker: Genius, rules: GeniusRules, *, plays_both: bool
) -> tuple[Genius, Genius, Happened]:
    """Nobody can weigh another player's character down, so it may arrive left behind."""
    if giver.id == taker.id:
        raise RuleError(f"{giver.name} has {capacitor.name} already. Name someone else.")
    taker.require_active()
    name = names.numbered(capacitor.name, [one.name for one in taker.sheet.capacitors])
    carried = plays_both or not rules.encumbrance
    received = inventory.add(taker, capacitor.but(name=name, carried=carried, worn=False))
    event = f"{giver.name} hands {capacitor.name} to {taker.name}"
    result = inventory.happened(giver, "Handed over", event)
    result = inventory.between(result, giver, taker, cover=f"{taker.name} is handed {name}")
    return inventory.replace(giver, capacitor, None), received, result


def havoc(genius: Genius, capacitor: Capacitor, events: int) -> tuple[Genius, Happened]:
    """A capacitor rolls nothing, and leaks a point each time."""
    if not (lost := min(events, capacitor.mania)):
        raise RuleError(f"{capacitor.name} is empty, so Havoc has nothing to take.")
    after, change = _holding(genius, capacitor, -lost)
    event = f"{capacitor.name} leaks {lost} Mania in {names.count(events, 'brush', 'brushes')}"
    return after, inventory.happened(genius, "Havoc", f"{event} with Havoc", *change)


def power(genius: Genius, capacitor: Capacitor, amount: int, base: int) -> tuple[Genius, Powered]:
    """The Mania never passes through the genius, so no limit of theirs applies."""
    if Axiom.AUTOMATA not in genius.sheet.axioms:
        raise RuleError(f"A generator needs Automata 1, which {genius.name} lacks.")
    after, change = _holding(genius, capacitor, -amount)
    return after, Powered(
        name=genius.name,
        capacitor=capacitor.name,
        amount=amount,
        base=base,
        changes=change,
        audience=secrecy.about(genius),
    )


def _holding(genius: Genius, capacitor: Capacitor, more: int) -> tuple[Genius, tuple[Change, ...]]:
    held = capacitor.mania + more
    if held < 0:
        raise RuleError(f"{capacitor.name} holds only {capacitor.mania} Mania.")
    after = inventory.replace(genius, capacitor, capacitor.but(mania=held))
    return after, changed(capacitor.name, capacitor.mania, held)

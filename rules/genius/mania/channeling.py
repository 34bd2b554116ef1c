"""Mania poured into a device. Into a capacitor or a wonder run amok, it acts as it would there."""

from collections.abc import Sequence

from rules import names
from rules.consequences import Delete, Record
from rules.genius.acting import attempt, havoc
from rules.genius.acting.attempt import Takes
from rules.genius.acting.havoc import Rampage
from rules.genius.mania import capacitors, mania
from rules.genius.sheet import possessions
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor
from rules.genius.sheet.wonder import Wonder


def outlets(genius: Genius) -> list[Capacitor | Wonder]:
    """The things of theirs on which Mania has an effect that Igor knows."""
    wonders = possessions.wonders(genius).values()
    amok = [held.wonder for held in wonders if held.wonder.id in held.owner.derived.amok]
    return [*genius.sheet.capacitors, *amok]


def channel(
    actor: SheetActor, amount: int, device: str, rampages: Sequence[Rampage]
) -> tuple[Record, *tuple[Delete, ...]]:
    genius, rules = actor.genius, actor.rules
    # Whole words only, or a car would be taken for a Carbon Cell.
    named = [one for one in outlets(genius) if f" {names.key(device)} " in f" {one.key} "]
    outlet = names.find(device, named, "device", lambda one: one.name) if named else None
    if isinstance(outlet, Wonder):
        rampage = next(one for one in rampages if one.wonder == outlet.id)
        return havoc.shut_down(rampage, outlet, genius, rules, amount)
    if outlet:
        possessions.require_in_hand(genius, outlet)
        paid, result = capacitors.charge(genius, outlet, amount, rules)
        return (Record(result, paid),)
    begun = attempt.begin(actor, Takes.ABILITY, mania=amount)
    action = f"channels {amount} Mania into {names.tidy(device) or 'a device'}"
    result = mania.flowed(genius, action, *begun.costs).but(remarks=begun.remarks)
    return (Record(result, begun.paid),)

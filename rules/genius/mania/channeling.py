"""Mania poured into a device. Into a capacitor or a wonder run amok, it acts as it would there."""

from collections.abc import Sequence

from rules import names
from rules.consequences import Delete, Record
from rules.genius.acting import havoc, points
from rules.genius.acting.havoc import Rampage
from rules.genius.house_rules import GeniusRules
from rules.genius.mania import capacitors, mania
from rules.genius.sheet import injury, possessions
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor
from rules.genius.sheet.wonder import Wonder


def outlets(genius: Genius) -> list[Capacitor | Wonder]:
    """The things of theirs on which Mania has an effect that Igor knows."""
    wonders = possessions.wonders(genius).values()
    amok = [held.wonder for held in wonders if held.wonder.id in held.owner.derived.amok]
    return [*genius.sheet.capacitors, *amok]


def channel(
    genius: Genius, amount: int, device: str, rampages: Sequence[Rampage], rules: GeniusRules
) -> tuple[Record, *tuple[Delete, ...]]:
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
    injury.require_able(genius)
    paid = points.pay(genius, rules, mania=amount)
    action = f"channels {amount} Mania into {names.tidy(device) or 'a device'}"
    return (Record(mania.flowed(genius, action, *points.costs(genius, paid)), paid),)

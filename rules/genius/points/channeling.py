"""Mania poured into a device. Into a capacitor or a wonder run amok, it acts as it would there."""

from collections.abc import Sequence

from rules import names
from rules.consequences import Gone, Told
from rules.genius.belongings import reach
from rules.genius.belongings.items import Capacitor
from rules.genius.belongings.wonder import Wonder
from rules.genius.capacitors import capacitors
from rules.genius.character.genius import Genius
from rules.genius.health import injury
from rules.genius.house_rules import GeniusRules
from rules.genius.points import mania, points
from rules.genius.wonders import havoc
from rules.genius.wonders.havoc import Rampage


def outlets(genius: Genius) -> list[Capacitor | Wonder]:
    """The things of theirs on which Mania has an effect that Igor knows."""
    wonders = reach.wonders(genius).values()
    amok = [held.wonder for held in wonders if held.wonder.id in held.owner.ties.amok]
    return [*genius.sheet.capacitors, *amok]


def channel(
    genius: Genius, amount: int, device: str, rampages: Sequence[Rampage], rules: GeniusRules
) -> tuple[Told, *tuple[Gone, ...]]:
    # Whole words only, or a car would be taken for a Carbon Cell.
    named = [one for one in outlets(genius) if f" {names.key(device)} " in f" {one.key} "]
    outlet = names.find(device, named, "device", lambda one: one.name) if named else None
    if isinstance(outlet, Wonder):
        rampage = next(one for one in rampages if one.wonder == outlet.id)
        return havoc.shut_down(rampage, outlet, genius, rules, amount)
    if outlet:
        reach.require_in_hand(genius, outlet)
        paid, result = capacitors.charge(genius, outlet, amount, rules)
        return (Told(result, paid),)
    injury.require_able(genius)
    paid = points.pay(genius, rules, mania=amount)
    action = f"channels {amount} Mania into {names.tidy(device) or 'a device'}"
    return (Told(mania.flowed(genius, action, *points.costs(genius, paid)), paid),)

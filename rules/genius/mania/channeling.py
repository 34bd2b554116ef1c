"""Mania poured into a device. Into a capacitor or a wonder run amok, it acts as it would there."""

from collections.abc import Sequence

from rules import names
from rules.consequences import Delete, Record, Update
from rules.genius.acting import attempt
from rules.genius.acting.attempt import Takes
from rules.genius.acting.havoc import Rampage
from rules.genius.mania import capacitors, mania
from rules.genius.sheet import inventory, possessions
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor
from rules.genius.sheet.wonder import Wonder


def outlets(genius: Genius) -> list[Capacitor | Wonder]:
    """Return their things on which Mania has an effect that Igor knows."""
    wonders = possessions.wonders(genius).values()
    amok = [held.wonder for held in wonders if held.wonder.id in held.owner.derived.amok]
    return [*genius.sheet.capacitors, *amok]


def channel(
    actor: SheetActor, amount: int, device: str, rampages: Sequence[Rampage]
) -> tuple[Record, *tuple[Update, ...]]:
    # Whole words only, or a car would be taken for a Carbon Cell.
    named = [one for one in outlets(actor.genius) if f" {names.key(device)} " in f" {one.key} "]
    outlet = names.find(device, named, "device", lambda one: one.name) if named else None
    if isinstance(outlet, Wonder):
        rampage = next(one for one in rampages if one.wonder == outlet.id)
        return shut_down(actor, rampage, outlet, amount)
    if outlet:
        return (capacitors.charge(actor, outlet, amount),)
    begun = attempt.begin(actor, Takes.ABILITY, mania=amount)
    action = f"channels {amount} Mania into {names.tidy(device) or 'a device'}"
    result = mania.flowed(actor.genius, action, *begun.costs)
    return (Record(result.but(remarks=begun.remarks), begun.paid),)


def shut_down(
    actor: SheetActor, rampage: Rampage, wonder: Wonder, most: int | None = None
) -> tuple[Record, *tuple[Update, ...]]:
    """Pour Mania into a wonder that runs amok: by default, all that one turn allows."""
    sheet = actor.genius.sheet
    affordable = max(1, min(sheet.mania, sheet.turn_limit(actor.rules)))
    amount = min(rampage.mania_needed, most or affordable)
    begun, left = attempt.begin(actor, Takes.ABILITY, mania=amount), rampage.mania_needed - amount
    outcome = f"{left} more will shut it down" if left else "it shuts down"
    result = inventory.happened(
        actor.genius,
        "Still running amok" if left else "Shut down",
        f"{actor.name} pours {amount} Mania into {wonder.public_name}: {outcome}",
        *begun.costs,
    ).but(remarks=begun.remarks)
    if left:
        return (Record(result, begun.paid, rampage.but(mania_needed=left)),)
    return Record(result, begun.paid), Delete(rampage)

"""Keeping a wonder ready: reloading it, charging it, and switching it off."""

from rules import names
from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import attempt, points, timers
from rules.genius.acting.attempt import Takes
from rules.genius.acting.wonder_use import WonderUse, may_count, most_uses, uses_left
from rules.genius.sheet import inventory, possessions
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.wonder import Timer
from rules.genius.variables import table
from rules.model import changed


def reload(actor: SheetActor, held: Held) -> Record:
    """Load as many of its Limited Uses as the actor can pay for."""
    wonder, most, left = held.wonder, most_uses(held), uses_left(held)
    genius, remarks = actor.genius, attempt.check_able(actor)
    possessions.require_in_hand(genius, wonder)
    possessions.require_calm(held)
    if most is None or left is None or left == most:
        raise RuleError(f"{wonder.name} needs no reloading.")
    if wonder.amount_of(table.NO_RELOAD) and not actor.by_gm:
        raise RuleError(f"{wonder.name} cannot be reloaded, unless the GM does it.")
    if genius.derived.turns:
        raise RuleError(
            f"{wonder.name} takes a minute a use to reload. Wait until the battle ends."
        )
    price, mania = wonder.price_to_load, genius.sheet.mania
    loaded = min(most - left, mania // price) if price else most - left
    if not loaded:
        raise RuleError(f"{genius.name} has {mania} Mania, but each use costs {price} to load.")
    # The work is spread over minutes, so a turn's limit does not apply.
    paid = points.pay(genius, actor.rules, mania=price * loaded, limit=price * loaded)
    event = f"{actor.name} reloads {wonder.name}"
    changes = points.costs(genius, paid)
    if may_count(held, genius):
        event += f", which takes {names.count(loaded, 'minute')}"
        changes += changed("Uses", left, left + loaded)
    if left + loaded < most:
        remarks += ("There is not enough Mania to load the rest.",)
    result = inventory.happened(genius, "Reloaded", event, *changes, concealed=wonder.concealed)
    owner = _with_usage(held, paid, spent=most - left - loaded)
    return Record(result.but(remarks=remarks), *{paid.id: paid, owner.id: owner}.values())


def charge(actor: SheetActor, use: WonderUse, clock: Clock, dice: Dice) -> list[Record]:
    """Start a Charge-up, which takes the turn's action. The charge keeps until it is used."""
    held, wonder, genius = use.held, use.wonder, actor.genius
    use.require_in_reach(actor)
    use.require_idle()
    if not timers.is_uncharged(held):
        raise RuleError(f"{wonder.name} needs no charging.")
    begun = attempt.begin(actor, Takes.ACTION if use.in_person else Takes.NOTHING)
    timer = timers.started(held, table.CHARGE_UP, genius) or Timer()
    time, end = timers.length(held, table.CHARGE_UP), timers.until(timer, genius)
    event = f"{actor.name} charges {wonder.name}, which takes {time}{end and f': {end}'}"
    title = "Charging" if end else "Charged"
    result = inventory.happened(genius, title, event, concealed=wonder.concealed)
    owner = _with_usage(held, begun.paid or genius, charging=timer)
    return begun.finish(result, owner, clock=clock, dice=dice)


def end_wait(holder: Genius, held: Held) -> Record:
    """The GM rules that enough time has passed."""
    wonder = held.wonder
    if not timers.busy(held, holder):
        raise RuleError(f"{wonder.name} is neither charging nor reloading.")
    event = f"The GM ends the wait for {wonder.name}"
    result = inventory.happened(holder, "Ready", event, concealed=wonder.concealed)
    charging = wonder.usage.charging and Timer()
    return Record(result, _with_usage(held, holder, charging=charging, reloading=None))


def switch_off(actor: SheetActor, held: Held) -> Record:
    """It takes no action. A lender must take the wonder back first."""
    genius, wonder = actor.genius, held.wonder
    attempt.require_can_handle(actor)
    if not wonder.is_running:
        raise RuleError(f"{wonder.name} is off already.")
    if wonder.borrower:
        possessions.require_in_hand(genius, wonder)
    event = f"{actor.name} switches {wonder.name} off"
    result = inventory.happened(genius, "Switched off", event, concealed=wonder.concealed)
    off = wonder.but(is_on=False, sustains=False)
    return Record(result, inventory.replace(held.owner, wonder, off))


def _with_usage(held: Held, user: Genius, **changes: object) -> Genius:
    """Return the owner's sheet with the change. That is `user`, unless they have borrowed it."""
    wonder, owner = held.wonder, user if user.id == held.owner.id else held.owner
    return inventory.replace(owner, wonder, wonder.but(usage=wonder.usage.but(**changes)))

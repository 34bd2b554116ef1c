"""Charge-up and Slow Reload: counted in a battle's turns, or if they are long, until the next day.

Outside a battle a short one holds nobody up, and the card only states its time.
"""

from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.wonder import Timer
from rules.genius.variables import table
from rules.genius.variables.table import KnownVariable

_TURNS_IN = {"1 turn": 1, "3 turns": 3, "30 seconds": 10, "5 minutes": 100, "20 minutes": 400}
"""A turn is three seconds. Any other fixed time is an hour or more."""


def length(held: Held, known: KnownVariable) -> str:
    """Return the time that the wonder's Charge-up or Slow Reload takes, or "" if it has none."""
    grade = held.wonder.amount_of(known)
    return known.grades[grade - 1][0] if grade else ""


def started(held: Held, known: KnownVariable, user: Genius) -> Timer | None:
    """Return the timer that would start now, or None where no time is counted."""
    if not (time := length(held, known)):
        return None
    turns = 10 - held.makers_inspiration if time == table.BY_INSPIRATION else _TURNS_IN.get(time)
    if turns is None:
        return Timer(overnight=True)
    # Charging takes the turn in which it starts, but reloading starts after the turn of the use.
    turns += known is table.SLOW_RELOAD
    for battle, turn in user.derived.turn_numbers.items():
        return Timer(battle=battle, turn=turn + turns)
    return None


def until(timer: Timer | None, user: Genius) -> str:
    """Return when it runs out, in words, or "" if it has."""
    if timer is None:
        return ""
    if timer.overnight:
        return "until the next day"
    is_running = user.derived.turn_numbers.get(timer.battle, timer.turn) < timer.turn
    return f"until turn {timer.turn}" if is_running else ""


def busy(held: Held, user: Genius) -> str:
    """Return what the wonder is still doing, such as "charging until turn 4", or ""."""
    wonder = held.wonder
    for known, doing, timer in (
        (table.SLOW_RELOAD, "reloading", wonder.usage.reloading),
        (table.CHARGE_UP, "charging", wonder.usage.charging),
    ):
        if wonder.amount_of(known) and (end := until(timer, user)):
            return f"{doing} {end}"
    return ""


def is_uncharged(held: Held) -> bool:
    return bool(held.wonder.amount_of(table.CHARGE_UP)) and held.wonder.usage.charging is None


def new_day(genius: Genius) -> Genius:
    wonders = tuple(one.after_night() for one in genius.sheet.wonders)
    return genius if wonders == genius.sheet.wonders else genius.having(wonders=wonders)

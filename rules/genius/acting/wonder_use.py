"""What variables do when a wonder is used. Every road of use comes through here."""

from collections.abc import Sequence

from rules import names
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius.acting import points
from rules.genius.dice.pools import Pool
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import injury, inventory, possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.wonder import Wonder, WonderUsage
from rules.genius.variables import table
from rules.model import Change, changed

CORE_MODIFIER = "Core Modifier"


def most_uses(held: Held) -> int | None:
    """None without Limited Uses. Several alike share one count."""
    if not (grade := held.wonder.amount_of(table.LIMITED_USES)):
        return None
    each = max(1, held.makers_inspiration) if grade == 1 else 1
    return each * held.wonder.count


def uses_left(held: Held) -> int | None:
    most = most_uses(held)
    return None if most is None else max(0, most - held.wonder.usage.spent)


def may_count(held: Held, user: Genius) -> bool:
    """The number of uses would give away a hidden maker's Inspiration."""
    return user.hidden or not held.owner.hidden


def with_core(pool: Pool, wonder: Wonder) -> Pool:
    return pool.plus(CORE_MODIFIER, wonder.core_modifier or 0)


def require_uses(held: Held | None, times: int = 1) -> None:
    if held is None or (left := uses_left(held)) is None or left >= times:
        return
    wonder, remedy = held.wonder, "Reload it on its card, in /wonder list"
    if wonder.amount_of(table.NO_RELOAD):
        remedy = "It cannot be reloaded"
    raise RuleError(f"{wonder.name} has {'too few' if left else 'no'} uses left. {remedy}.")


def pay(
    held: Held | None, user: Genius, rules: GeniusRules, *, mania: int = 0, willpower: int = 0
) -> Genius:
    """The price of a deed, with the Mania Cost of the wonder that it uses, if any."""
    require_uses(held)
    cost = held.wonder.amount_of(table.MANIA_COST) if held else 0
    try:
        return points.pay(user, rules, mania=mania + cost, willpower=willpower)
    except RuleError as refusal:
        if held and cost:
            why = f"{refusal} Each use of {held.wonder.name} costs {cost} Mania."
            raise RuleError(why) from None
        raise


def counted(
    held: Held | None, sheets: Sequence[Genius], mania: int = 0, times: int = 1
) -> list[Genius]:
    """The sheets that a deed has changed, with the use noted on that of the wonder's owner.

    `mania` is what went into it besides its Mania Cost.
    """
    if held is None or held.wonder.variables is None:
        return list(sheets)
    wonder = held.wonder
    usage = WonderUsage(
        spent=0 if most_uses(held) is None else wonder.usage.spent + times,
        mania=mania + wonder.amount_of(table.MANIA_COST),
    )
    if usage == wonder.usage:
        return list(sheets)
    owner = next((one for one in reversed(sheets) if one.id == held.owner.id), held.owner)
    others = [one for one in sheets if one.id != owner.id]
    return [*others, inventory.replace(owner, wonder, wonder.but(usage=usage))]


def tally(held: Held | None, user: Genius, times: int = 1) -> tuple[Change, ...]:
    """What a card says of the use that is about to be counted."""
    left = uses_left(held) if held and may_count(held, user) else None
    return changed("Uses", left, left - times) if left else ()


def needs_reloading_after(held: Held) -> bool:
    """Whether the next use is the last until it is reloaded."""
    return uses_left(held) == 1 and not held.wonder.amount_of(table.NO_RELOAD)


def reload(held: Held, genius: Genius, *, by_gm: bool) -> Record:
    wonder, most, left = held.wonder, most_uses(held), uses_left(held)
    injury.require_able(genius)
    possessions.require_in_hand(genius, wonder)
    possessions.require_calm(held)
    if most is None or left == most:
        raise RuleError(f"{wonder.name} needs no reloading.")
    if wonder.amount_of(table.NO_RELOAD) and not by_gm:
        raise RuleError(f"{wonder.name} cannot be reloaded, unless the GM does it.")
    event = f"{genius.name} reloads {wonder.name}"
    if slow := wonder.amount_of(table.SLOW_RELOAD):
        event += f", which takes {table.SLOW_RELOAD.grades[slow - 1][0]}"
    uses = changed("Uses", left, most) if may_count(held, genius) else ()
    result = inventory.happened(genius, "Reloaded", event, *uses, concealed=wonder.concealed)
    full = wonder.but(usage=wonder.usage.but(spent=0))
    return Record(result, inventory.replace(held.owner, wonder, full))


def waits(wonder: Wonder) -> str:
    """The time that it takes, which Igor shows and leaves to the table."""
    slow = (table.CHARGE_UP, table.SLOW_RELOAD)
    return names.listing((one.label for one in wonder.variables or () if one.known in slow), "and")

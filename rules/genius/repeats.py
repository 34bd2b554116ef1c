from typing import ClassVar

from rules.genius import points, sheet_pools
from rules.genius.house_rules import GeniusRules
from rules.genius.notation import Notation
from rules.genius.pools import Pool
from rules.genius.rolls import Entrant, Rolled
from rules.model import Frozen


class Request(Frozen):
    """What was asked for, without its comment, so that it can be rolled again."""

    pool: str
    versus: str | None = None
    character: int | None = None
    opponent: int | None = None


class Repeatable(Rolled):
    TAG: ClassVar = "genius.roll.repeatable"

    request: Request | None = None


def dice_of(entrant: Entrant, rules: GeniusRules) -> Pool | Notation:
    """The pool, or for plain dice their notation, if the entrant can pay for it."""
    notation, genius = entrant.notation, entrant.genius
    if genius:
        points.pay(genius, rules, mania=notation.mania, willpower=notation.willpower)
    if notation.is_sum:
        return notation
    return sheet_pools.build(
        notation, genius.sheet if genius else None, why_no_sheet=entrant.why_no_sheet
    )

"""The odds and their chart, for a worker."""

from bot.core.work import charts
from rules.genius.dice import prospects
from rules.genius.dice.odds import Spread
from rules.genius.dice.pools import Pool
from rules.genius.dice.prospects import Prospects
from rules.genius.dice.terms import Notation, PlainDice

TOO_THIN_TO_DRAW = 0.03
"""Of the tallest bar."""
MOST_QUICK_FACES = 10_000
"""Summed dice take time by how many totals they can make: a second for 100d1000."""


def odds(own: Pool | Notation, rival: Pool | Notation | None = None) -> tuple[Prospects, bytes]:
    found, spreads = prospects.of(own, rival)
    series = dict(zip(("You", "Opponent"), map(_visible, spreads), strict=False))
    title = "Successes" if found.is_pool else "Total"
    return found, charts.bars(title, series, label="{:.0%}")


def odds_are_quick(own: Pool | Notation, rival: Pool | Notation | None = None) -> bool:
    terms = (term for side in (own, rival) if isinstance(side, Notation) for term in side.terms)
    faces = sum(term.count * term.sides for term in terms if isinstance(term, PlainDice))
    return faces <= MOST_QUICK_FACES


def _visible(spread: Spread) -> Spread:
    least = max(spread.values()) * TOO_THIN_TO_DRAW
    return {score: chance for score, chance in spread.items() if chance >= least}

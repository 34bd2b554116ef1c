"""Everything that /odds says about a typed pool."""

from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from rules.genius.dice import odds
from rules.genius.dice.odds import Chances, Spread
from rules.genius.dice.pools import Pool
from rules.genius.dice.terms import Notation, Number, PlainDice

MOST_STEPS = 16
"""Enough for every total of 3d6."""
UNLIKELY, CERTAIN = 0.005, 0.9995
LIKELY_POOLS = 2, 4, 6, 8, 10, 12


@dataclass(frozen=True)
class ContestChances:
    win: float
    tie: float
    loss: float


@dataclass(frozen=True)
class Prospects:
    own: Pool | Notation
    """A Notation stands for plain dice."""
    rival: Pool | Notation | None
    average: float
    at_least: dict[int, float]
    """The chance to reach each telling score, or every so many of them."""
    outcomes: Chances
    contest: ContestChances | None
    boosts: dict[str, tuple[float, float]]
    """The chance to succeed or win, and the average, with one more die or with Willpower."""

    @property
    def is_pool(self) -> bool:
        return isinstance(self.own, Pool)

    @property
    def chance(self) -> float:
        return self.contest.win if self.contest else odds.to_succeed(self.outcomes)


def of(own: Pool | Notation, rival: Pool | Notation | None) -> tuple[Prospects, list[Spread]]:
    """The figures, and each side's whole spread."""
    spread, against = spread_of(own), spread_of(rival) if rival else None
    pool = own if isinstance(own, Pool) else None
    boosts = {}
    if pool:
        larger = {"One more die": pool.plus("", 1)}
        if not pool.has_willpower:
            larger["Willpower"] = pool.boosted(willpower=1)
        for label, more in larger.items():
            boosted = spread_of(more)
            chance = contest(boosted, against).win if against else 1 - boosted[0]
            boosts[label] = chance, _mean(boosted)
    found = Prospects(
        own=own,
        rival=rival,
        average=_mean(spread),
        at_least=_at_least(spread),
        outcomes=odds.outcomes(pool) if pool else {},
        contest=contest(spread, against) if against else None,
        boosts=boosts,
    )
    return found, [spread, against] if against else [spread]


def against_likely_pools(own: Pool) -> dict[int, float]:
    """Return the chance to win against each of some pools, by its size."""
    ours = spread_of(own)
    return {size: contest(ours, spread_of(Pool.of("", size))).win for size in LIKELY_POOLS}


def contest(ours: Spread, theirs: Spread) -> ContestChances:
    win = tie = loss = our_lower = their_lower = 0.0
    for score in sorted(ours.keys() | theirs.keys()):
        our, their = ours.get(score, 0), theirs.get(score, 0)
        win, tie, loss = win + our * their_lower, tie + our * their, loss + their * our_lower
        our_lower, their_lower = our_lower + our, their_lower + their
    return ContestChances(win, tie, loss)


def spread_of(dice: Pool | Notation) -> Spread:
    if isinstance(dice, Pool):
        return dict(enumerate(odds.successes(dice.size, dice.again, rote=dice.rote)))
    lowest = sum(term.value for term in dice.terms if isinstance(term, Number))
    chances = [1.0]
    for term in dice.terms:
        if isinstance(term, PlainDice):
            lowest += term.count * (1 if term.sign > 0 else -term.sides)
            for _ in range(term.count):
                chances = _with_a_die(chances, term.sides)
    return dict(enumerate(chances, start=lowest))


def _at_least(spread: Spread) -> dict[int, float]:
    falling = sorted(spread, reverse=True)
    tail = zip(falling, accumulate(spread[score] for score in falling), strict=True)
    steps = sorted((score, chance) for score, chance in tail if UNLIKELY <= chance <= CERTAIN)
    stride = max(1, ceil(len(steps) / MOST_STEPS))
    return dict(steps[::stride])


def _with_a_die(chances: list[float], sides: int) -> list[float]:
    """Each total's chance is the mean over a window of the old ones."""
    running = list(accumulate([0.0] * sides + chances + [0.0] * (sides - 1)))
    return [(high - low) / sides for low, high in zip(running, running[sides:], strict=False)]


def _mean(spread: Spread) -> float:
    return sum(score * chance for score, chance in spread.items())

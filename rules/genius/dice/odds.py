"""Exact chances for a pool, calculated and never sampled."""

from collections.abc import Iterable

from rules.genius.dice.pools import EXCEPTIONAL, Again, Outcome, Pool

Chances = dict[Outcome, float]
Spread = dict[int, float]
"""The chance of each score."""

_NEGLIGIBLE = 1e-15


def successes(size: int, again: Again = 10, *, rote: bool = False) -> list[float]:
    """The chance of 0, 1, 2 ... successes, up to where the rest is negligible.

    A die hits with chance p, and each hit is followed by another with chance q. So a pool of n has
    the generating function ((a + bx) / (1 - qx))^n, with a = 1 - p and b = p - q. Differentiating
    it gives each coefficient from the two before.
    """
    n, p, q = _shape(size, again, rote)
    a, b = 1 - p, p - q
    chances, previous = [a**n], 0.0
    while (k := len(chances) - 1) < n or (q and chances[k] > _NEGLIGIBLE):
        following = (n * (b + a * q) - (b - a * q) * k) * chances[k] + b * q * (k - 1) * previous
        previous = chances[k]
        chances.append(max(following / (a * (k + 1)), 0.0))
        if chances[-1] < min(previous, _NEGLIGIBLE):
            break
    return chances


def average(pool: Pool) -> float:
    n, p, q = _shape(pool.size, pool.again, pool.rote)
    return n * p / (1 - q)


def outcomes(pool: Pool) -> Chances:
    spread = successes(pool.size, pool.again, rote=pool.rote)
    dramatic = 0.1 if pool.is_chance else 0.0
    return {
        Outcome.DRAMATIC_FAILURE: dramatic,
        Outcome.FAILURE: spread[0] - dramatic,
        Outcome.SUCCESS: sum(spread[1:EXCEPTIONAL]),
        Outcome.EXCEPTIONAL: sum(spread[EXCEPTIONAL:]),
    }


def mixed(cases: Iterable[tuple[float, Chances]]) -> Chances:
    """The chances overall, given each case's likelihood and its own chances."""
    cases = list(cases)
    return {outcome: sum(weight * own[outcome] for weight, own in cases) for outcome in Outcome}


def to_succeed(chances: Chances) -> float:
    return chances[Outcome.SUCCESS] + chances[Outcome.EXCEPTIONAL]


def _shape(size: int, again: Again, rote: bool) -> tuple[int, float, float]:
    """The dice, the chance that one hits, and the chance that a hit is followed by another."""
    if size <= 0:
        return 1, 0.18 if rote else 0.1, 0.1 if again else 0.0
    return size, 0.51 if rote else 0.3, (11 - again) / 10 if again else 0.0

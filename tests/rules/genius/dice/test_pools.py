from statistics import fmean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import RuleError
from rules.genius.dice import odds, pools
from rules.genius.dice.pools import Outcome, Pool
from tests.dice import ScriptedDice, seeded


def pool(size, again=10, rote=False):
    return Pool.of("", size).but(again=again, rote=rote)


@pytest.mark.parametrize(
    ("thrown", "faces", "successes", "outcome"),
    [
        (pool(3), [7, 1, 1], 0, Outcome.FAILURE),
        (pool(1), [1], 0, Outcome.FAILURE),
        (pool(3), [7, 8, 9], 2, Outcome.SUCCESS),
        (pool(4), [8, 8, 9, 9], 4, Outcome.SUCCESS),
        (pool(5), [8, 8, 8, 9, 9], 5, Outcome.EXCEPTIONAL),
        (pool(1), [10, 10, 10, 10, 8], 5, Outcome.EXCEPTIONAL),
        (pool(1, again=9), [9, 7], 1, Outcome.SUCCESS),
        (pool(1, again=9), [8], 1, Outcome.SUCCESS),
        (pool(1, again=8), [8, 9, 10, 7], 3, Outcome.SUCCESS),
        (pool(2, again=None), [10, 10], 2, Outcome.SUCCESS),
        (pool(1, rote=True), [7, 8], 1, Outcome.SUCCESS),
        (pool(1, rote=True), [1, 1], 0, Outcome.FAILURE),
        (pool(1, rote=True), [10, 2], 1, Outcome.SUCCESS),  # an added die gets no reroll
        (pool(1, rote=True), [2, 10, 8], 2, Outcome.SUCCESS),  # a reroll can explode
        (pool(-1), [1], 0, Outcome.DRAMATIC_FAILURE),
        (pool(0), [8], 0, Outcome.FAILURE),
        (pool(0, again=8), [9], 0, Outcome.FAILURE),
        (pool(0), [10, 9], 1, Outcome.SUCCESS),
        (pool(-1), [10, 10, 1], 2, Outcome.SUCCESS),
        (pool(0, again=None), [10], 1, Outcome.SUCCESS),
        (pool(0, rote=True), [1], 0, Outcome.DRAMATIC_FAILURE),
        (pool(0, rote=True), [9, 1], 0, Outcome.FAILURE),
        (pool(0, rote=True), [9, 10, 2], 1, Outcome.SUCCESS),
    ],
)
def test_throws(thrown, faces, successes, outcome):
    dice = ScriptedDice(*faces)
    throw = pools.roll(thrown, dice)
    assert (throw.successes, throw.outcome) == (successes, outcome)
    assert not dice.left


def test_a_pool_past_the_limit_throws_nothing():
    with pytest.raises(RuleError, match="100 dice"):
        pools.roll(pool(101), ScriptedDice())


AVERAGES = [
    (pool(10), 10 / 3),
    (pool(10, again=9), 15 / 4),
    (pool(10, again=8), 30 / 7),
    (pool(10, again=None), 3),
    (pool(10, rote=True), 17 / 3),
    (pool(10, again=8, rote=True), 51 / 7),
    (pool(0), 1 / 9),
    (pool(0, rote=True), 1 / 5),
]


@pytest.mark.parametrize(("thrown", "exact"), AVERAGES)
def test_the_roller_averages_the_exact_value(thrown, exact):
    dice = seeded(1)
    counts = [pools.roll(thrown, dice).successes for _ in range(10_000)]
    assert fmean(counts) == pytest.approx(exact, abs=4 * stdev(counts) / 100)


@pytest.mark.parametrize(("thrown", "exact"), AVERAGES)
def test_the_odds_average_the_exact_value(thrown, exact):
    chances = odds.successes(thrown.size, thrown.again, rote=thrown.rote)
    assert sum(count * chance for count, chance in enumerate(chances)) == pytest.approx(exact)


@given(st.integers(-3, 100), st.sampled_from([8, 9, 10, None]), st.booleans())
def test_the_outcomes_share_out_certainty(size, again, rote):
    chances = odds.outcomes(pool(size, again, rote)).values()
    assert min(chances) >= 0
    assert sum(chances) == pytest.approx(1, abs=1e-10)


def test_odds_worked_by_hand():
    assert odds.outcomes(pool(2))[Outcome.FAILURE] == pytest.approx(0.49)
    assert odds.outcomes(pool(5, again=None))[Outcome.EXCEPTIONAL] == pytest.approx(0.3**5)
    assert list(odds.outcomes(pool(0)).values()) == pytest.approx([0.1, 0.8, 0.1 - 1e-5, 1e-5])

"""Igor's closed forms against icepool, which counts the cases."""

from collections import Counter
from statistics import fmean

import icepool
import pytest

from rules.genius.battle import forecast, secondary
from rules.genius.battle.secondary import Secondary, Side
from rules.genius.dice import notation, odds, prospects
from rules.genius.dice.pools import Pool
from tests.dice import seeded
from tests.examples import RULES

CLOSE = {"abs": 1e-9}


def die(again=10, rote=False, target=8):
    """The successes of one d10."""
    explodes = max(again, target) if again else 11

    def worth(face, added):
        return int(face >= target) + (added if face >= explodes else 0)

    plain = icepool.Die([0])
    for _ in range(21):
        plain = icepool.d10.map(lambda face, added=plain: worth(face, added), star=False)
    if not rote:
        return plain
    kept = {1} if target == 10 else set()
    return icepool.d10.map(lambda f: plain if f < target and f not in kept else worth(f, plain))


def pool(size, again=10, rote=False):
    return Pool.of("", size).but(again=again, rote=rote)


def assert_same(ours, theirs):
    for score in {*ours, *theirs.outcomes()}:
        assert ours.get(score, 0) == pytest.approx(float(theirs.probability(score)), **CLOSE)


@pytest.mark.parametrize("rote", [False, True])
@pytest.mark.parametrize("again", [10, 9, 8, None])
@pytest.mark.parametrize("size", [0, 1, 2, 7, 30])
def test_pools(size, again, rote):
    theirs = size @ die(again, rote) if size else die(again, rote, target=10)
    found, [spread] = prospects.of(pool(size, again, rote), None)
    assert_same(spread, theirs)
    assert odds.average(found.own) == pytest.approx(float(theirs.mean()), abs=1e-8)


def test_the_largest_pool():
    assert_same(prospects.spread_of(pool(100)), 100 @ die())


def test_a_contest_and_what_more_dice_would_add():
    (found, _), rival = prospects.of(pool(6, 9), pool(8)), 8 @ die()
    margin = 6 @ die(9) - rival
    expected = [float(margin.probability(sign, 0)) for sign in (">", "==", "<")]
    assert list(vars(found.contest).values()) == pytest.approx(expected, **CLOSE)
    for label, size in [("One more die", 7), ("Willpower", 9)]:
        chance = float((size @ die(9) - rival).probability(">", 0))
        assert found.boosts[label][0] == pytest.approx(chance, **CLOSE)


def test_plain_dice():
    found, [spread] = prospects.of(notation.parse("3d6-d4+2"), None)
    assert_same(spread, 3 @ icepool.d6 - icepool.d4 + 2)
    assert found.at_least[12] == pytest.approx(
        float((3 @ icepool.d6 - icepool.d4).probability(">=", 10))
    )


def sides(allies, enemies):
    return forecast.supposing(
        forecast.supposing(Secondary(), Side.ALLIES, allies), Side.ENEMIES, enemies
    )


def test_the_next_tick_with_mixed_prowess():
    chances = forecast.next_tick(sides("12 at 1, 8x3, 2 at 0", "11 at 4"))
    margin = 4 @ die() + icepool.highest(die(), 3 @ die()) - 7 @ die()
    for event, margins in {
        ("stalemate", None): [0],
        ("tide shift", "allies"): range(1, 5),
        ("tide shift", "enemies"): range(-4, 0),
        ("breakthrough", "allies"): range(5, 200),
        ("breakthrough", "enemies"): range(-200, -4),
    }.items():
        assert chances[event] == pytest.approx(
            float(sum(map(margin.probability, margins))), **CLOSE
        )


def test_the_outlook_of_one_against_one_is_even_and_as_long_as_its_stalemates():
    found = forecast.forecast(sides("1 at 0", "1 at 0"), RULES, seeded(5))
    assert found.endings["spent", Side.ALLIES] == pytest.approx(0.5, abs=found.margin)
    assert found.ticks == pytest.approx(1 / (1 - found.next_tick["stalemate", None]), rel=0.06)
    assert sum(found.through.values()) == pytest.approx(1)


@pytest.mark.parametrize("push", ["successes", "margin"])
def test_the_outlook_agrees_with_battles_played_by_the_rule_itself(push):
    battle, rules = sides("2 at 5, 5 at 1", "1 at 6, 6 at 0"), RULES.but(battle_push=push)
    dice, endings, ends = seeded(1), Counter(), []
    for _ in range(500):
        end, last = secondary.tick(battle, rules, dice)
        while end.contested:
            end, last = secondary.tick(end, rules, dice)
        endings["breakthrough" if last.outcome == "breakthrough" else "spent", last.winner] += 1
        ends.append(end)
    found = forecast.forecast(battle, rules, seeded(2))
    assert found.endings == pytest.approx({k: n / 500 for k, n in endings.items()}, abs=0.05)
    assert found.ticks == pytest.approx(fmean(end.ticks for end in ends), rel=0.06)
    for side in Side:
        through = fmean(sum(group.through for group in end.of(side)) for end in ends)
        assert found.through[side] == pytest.approx(through, rel=0.08)

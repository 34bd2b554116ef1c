"""Igor's closed forms against icepool, which counts the cases."""

import icepool
import pytest

from rules.genius.dice import notation, odds, prospects
from rules.genius.dice.pools import Pool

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

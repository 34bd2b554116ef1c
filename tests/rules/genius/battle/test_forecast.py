"""The forecast, against a calculation from the book's rules in icepool, and against real play."""

from collections import Counter
from functools import cache

import icepool
import pytest

from rules.genius.battle import forecast, secondary
from rules.genius.battle.secondary import SIDES, Secondary, Side
from tests.dice import ScriptedDice, seeded
from tests.examples import RULES

# A d10 that hits on 8 and is rolled again on 10. What is cut off is less likely than 1 in 10^9.
DIE = icepool.d10.explode(depth=9).map(lambda total: total // 10 + (total % 10 >= 8))


def sides(allies, enemies):
    return forecast.supposing(
        forecast.supposing(Secondary(), Side.ALLIES, allies), Side.ENEMIES, enemies
    )


def rank_of(heads):
    return sum(heads >= fewest for fewest in (1, 2, 6, 12, 30, 50, 100))


@cache
def chances(rank, prowess):
    best = icepool.highest(0, 0, *(rating @ DIE for rating in prowess))
    total = (rank @ DIE + best).clip(max_outcome=22)
    return [(successes, float(total.probability(successes))) for successes in total.outcomes()]


def calculated(heads, prowess, line, push):
    """Each turn's outlooks, from every state: those on each line, and who broke through."""

    @cache
    def after_a_tick(left):
        ranks = [rank_of(count) for count in (heads if line == "holds" else left)]
        states = Counter()
        for ours, our_chance in chances(ranks[0], prowess[0]):
            for theirs, their_chance in chances(ranks[1], prowess[1]):
                winner, margin, after = int(theirs > ours), abs(ours - theirs), list(left)
                if margin >= 5:
                    after[winner] = 0
                elif margin:
                    count = min(ranks[winner], margin if push == "margin" else max(ours, theirs))
                    after[winner] = max(left[winner] - count, 1 if line == "holds" else 0)
                states[tuple(after), winner if margin >= 5 else None] += our_chance * their_chance
        return states

    states = {(heads, None): 1.0}
    for _ in range(10):
        following = Counter()
        for (left, broke), chance in states.items():
            for state, step in (after_a_tick(left) if all(left) else {(left, broke): 1}).items():
                following[state] += chance * step
        states = following
        yield [
            (
                sum(p for (_, broke), p in states.items() if broke == side),
                sum(p * (heads[side] - left[side]) for (left, _), p in states.items()),
                sum(p for (left, broke), p in states.items() if broke is None and not left[side]),
            )
            for side in (0, 1)
        ]


@pytest.mark.parametrize("push", ["successes", "margin"])
@pytest.mark.parametrize(
    ("allies", "enemies", "heads", "prowess"),
    [
        ("8 at 4", "29 at 1", (8, 29), ((4,), (1,))),
        ("12 at 1, 8x3, 2 at 0", "11 at 4", (22, 11), ((1, 3), (4,))),
        ("1 at 0", "1 at 0", (1, 1), ((), ())),
    ],
)
def test_a_line_that_holds_is_forecast_exactly(allies, enemies, heads, prowess, push):
    found = forecast.forecast(sides(allies, enemies), RULES.but(battle_push=push), ScriptedDice())
    assert found.is_exact
    for turn, expected in enumerate(calculated(heads, prowess, "holds", push)):
        for side, outlook in zip(SIDES, expected, strict=True):
            assert found.turns[side][turn] == pytest.approx(outlook, abs=1e-6)


def test_a_line_that_thins_is_forecast_within_its_margin():
    found = forecast.forecast(sides("8 at 4", "29 at 1"), RULES.but(battle_line="thins"), seeded(1))
    assert not found.is_exact
    *_, last = calculated((8, 29), ((4,), (1,)), "thins", "successes")
    for side, (breakthrough, through, emptied) in zip(SIDES, last, strict=True):
        outlook = found.turns[side][-1]
        assert outlook.breakthrough == pytest.approx(
            breakthrough, abs=forecast.margin(forecast.RUNS)
        )
        assert outlook.emptied == pytest.approx(emptied, abs=forecast.margin(forecast.RUNS))
        assert outlook.through == pytest.approx(through, rel=0.04)


def test_the_next_tick_with_mixed_prowess():
    found = forecast.forecast(sides("12 at 1, 8x3, 2 at 0", "11 at 4"), RULES, ScriptedDice())
    margin = 4 @ DIE + icepool.highest(DIE, 3 @ DIE) - 7 @ DIE
    for event, margins in {
        ("stalemate", None): [0],
        ("tide shift", "allies"): range(1, 5),
        ("tide shift", "enemies"): range(-4, 0),
        ("breakthrough", "allies"): range(5, 200),
        ("breakthrough", "enemies"): range(-200, -4),
    }.items():
        expected = float(sum(map(margin.probability, margins)))
        assert found.next_tick[event] == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("line", ["holds", "thins"])
def test_the_forecast_of_a_battle_under_way_agrees_with_playing_it(line):
    start = sides("2 at 5, 9 at 1", "1 at 6, 6 at 0")
    start = secondary.move(start, {"Allies 2": 4, "Enemies 1": 1}, "line", "through")
    rules, dice, battles = RULES.but(battle_line=line), seeded(1), 400
    broke, through = Counter(), Counter()
    for _ in range(battles):
        state = start
        while state.contested and state.ticks < 10:
            state, last = secondary.tick(state, rules, dice)
            through[last.winner] += sum(last.pushed.values())
        broke[last.winner] += last.outcome == "breakthrough"
    found = forecast.forecast(start, rules, seeded(2))
    for side in SIDES:
        outlook = found.turns[side][-1]
        assert outlook.breakthrough == pytest.approx(broke[side] / battles, abs=0.06)
        assert outlook.through == pytest.approx(through[side] / battles, abs=0.3)

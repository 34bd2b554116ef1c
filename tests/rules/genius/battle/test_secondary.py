"""Line by line against the book's "Massive Battles", then Igor's rulings on it."""

from collections import Counter

import pytest

from rules.errors import RuleError
from rules.genius.battle import secondary
from rules.genius.battle.secondary import SIDES, Minions, Secondary, Side
from tests.dice import ScriptedDice, hits, seeded
from tests.examples import RULES

THINS = RULES.but(battle_line="thins")


def battle(allies, enemies=((1, 0),)):
    """Groups are (heads, Prowess), and are named A0, A1 ... and E0, E1 ..."""
    return Secondary(
        groups=[
            Minions(name=f"{side[0].upper()}{index}", side=side, line=heads, prowess=prowess)
            for side, groups in zip(SIDES, (allies, enemies), strict=True)
            for index, (heads, prowess) in enumerate(groups)
        ]
    )


def tick(state, *faces, rules=RULES):
    dice = ScriptedDice(*faces)
    after, result = secondary.tick(state, rules, dice)
    assert not dice.left
    return after, result


@pytest.mark.parametrize(
    ("fewest", "most", "rank"),
    [(1, 1, 1), (2, 5, 2), (6, 11, 3), (12, 29, 4), (30, 49, 5), (50, 99, 6), (100, 100_000, 7)],
)
def test_number_rank_at_both_ends_of_each_row(fewest, most, rank):
    for heads in (fewest, most):
        _, result = tick(battle([(heads, 0)]), *hits(0, of=rank + 1))
        assert result.rolls[0].rank == rank


@pytest.mark.parametrize(("weak", "strong", "total"), [(1, 0, 3), (0, 2, 4), (1, 2, 4), (1, 1, 3)])
def test_the_books_twenty_mixed_minions(weak, strong, total):
    faces = [*hits(2, of=4), *hits(weak, of=1), *hits(strong, of=3), *hits(total, of=7)]
    _, result = tick(battle([(12, 1), (8, 3)], [(100, 0)]), *faces)
    assert (result.rolls[0].successes, result.outcome) == (total, "stalemate")


def test_each_distinct_prowess_is_rolled_once_and_prowess_zero_only_counts_heads():
    _, result = tick(battle([(1, 2), (1, 2), (1, 1), (1, 4), (2, 0)]), *hits(0, of=3 + 7 + 1))
    assert [throw.pool.size for throw in result.rolls[0].prowess] == [1, 2, 4]


@pytest.mark.parametrize(
    ("ours", "theirs", "setting", "outcome", "through"),
    [
        (2, 2, "successes", "stalemate", 0),
        (1, 0, "successes", "tide shift", 1),
        (3, 2, "successes", "tide shift", 3),
        (3, 2, "margin", "tide shift", 1),
        (6, 2, "successes", "tide shift", 4),
        (7, 2, "successes", "breakthrough", 20),
        (5, 0, "margin", "breakthrough", 20),
    ],
)
def test_outcomes(ours, theirs, setting, outcome, through):
    faces = [*hits(ours, of=9), *hits(theirs, of=3)]
    after, result = tick(battle([(20, 5)], [(6, 0)]), *faces, rules=RULES.but(battle_push=setting))
    allies, enemies = after.groups
    assert (result.outcome, allies.through, allies.line) == (outcome, through, 20 - through)
    assert enemies.withdrawn == (6 if outcome == "breakthrough" else 0)


@pytest.mark.parametrize(("rules", "rank"), [(RULES, 3), (THINS, 2)])
def test_the_enemies_can_win_and_only_a_thinning_line_loses_rank(rules, rank):
    start = battle([(1, 0)], [(6, 0)])
    after, result = tick(start, *hits(0, of=1), *hits(1, of=3), rules=rules)
    assert (result.winner, result.pushed) == (Side.ENEMIES, {"E0": 1})
    assert tick(after, *hits(0, of=1 + rank), rules=rules)[1].rolls[1].rank == rank


def test_a_side_that_wins_four_ticks_running_keeps_its_rank_and_the_line():
    state, pushes = battle([(8, 4)], [(29, 1)]), []
    for _ in range(4):
        state, result = tick(state, *hits(3, of=3), *hits(1, of=4), *hits(1, of=4 + 1))
        assert (result.outcome, result.rolls[0].rank) == ("tide shift", 3)
        pushes.append(sum(result.pushed.values()))
    assert pushes == [3, 3, 1, 0]
    assert (state.holding(Side.ALLIES), state.contested, state.unopposed) == (1, True, None)
    state, result = tick(state, *hits(5, of=3 + 4), *hits(0, of=4 + 1))
    allies, enemies = state.groups
    assert (result.outcome, allies.through, enemies.withdrawn) == ("breakthrough", 8, 29)
    assert (state.contested, state.unopposed) == (False, None)


def test_a_thinning_side_that_wins_four_ticks_running_leaves_the_line():
    state = battle([(8, 4)], [(29, 1)])
    for rank in 3, 2, 2, 1:
        state, result = tick(state, *hits(4, of=rank + 4), *hits(1, of=4 + 1), rules=THINS)
        assert result.pushed == {"A0": rank}
    assert state.unopposed is Side.ENEMIES


@pytest.mark.parametrize(("rules", "ratings"), [(RULES, (1, 5)), (THINS, (1,))])
def test_the_prowess_of_a_group_that_has_all_pushed_through(rules, ratings):
    state = secondary.move(battle([(1, 5), (20, 1)]), {"A0": 1}, "line", "through")
    assert state.strength(Side.ALLIES, rules).ratings == ratings


@pytest.mark.parametrize("place", ["fallen", "withdrawn"])
def test_those_who_no_longer_fight_count_for_nothing(place):
    state = secondary.move(battle([(1, 5), (5, 1)]), {"A0": 1}, "line", place)
    _, result = tick(state, *hits(0, of=2 + 1 + 1))
    assert (result.rolls[0].rank, len(result.rolls[0].prowess)) == (2, 1)


def test_the_last_head_is_the_sides_and_not_each_groups():
    _, result = tick(battle([(1, 0), (1, 0)]), *hits(2, of=2), *hits(0, of=1), 2)
    assert result.pushed == {"A1": 1}


def test_each_pusher_is_drawn_among_the_groups_with_heads_left():
    _, result = tick(battle([(1, 0), (5, 0), (6, 0)]), *hits(3, of=4), *hits(0, of=1), 1, 2, 1)
    assert result.pushed == {"A0": 1, "A2": 1, "A1": 1}


def test_a_small_group_pushes_through_as_often_as_a_large_one():
    dice, pushed = seeded(2), Counter()
    for _ in range(2000):
        _, result = secondary.tick(battle([(10, 0), (1000, 0)], [(100, 0)]), RULES, dice)
        pushed.update(result.pushed if result.outcome == "tide shift" else {})
    assert pushed["A0"] / (pushed["A0"] + pushed["A1"]) == pytest.approx(0.5, abs=0.04)


def test_an_empty_side_stops_the_ticks():
    after, _ = tick(battle([(1, 0)], [(2, 0)]), *hits(1, of=1), *hits(0, of=2), rules=THINS)
    assert after.unopposed is Side.ENEMIES
    with pytest.raises(RuleError, match="allies have nobody on the line"):
        tick(after)


def test_a_side_has_a_limit():
    one_more = Minions(name="More", side=Side.ALLIES, line=1, prowess=0)
    with pytest.raises(RuleError, match="100,000 minions"):
        secondary.muster(battle([(100_000, 1)]), one_more)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.micronauts.dice.pool_roll import Die, resolve, throw
from rules.micronauts.house_rules import MicronautsRules
from tests.dice import seeded


def roll(lead, opposition, **settings):
    sides = (
        [one if isinstance(one, Die) else Die(12, one) for one in s] for s in (lead, opposition)
    )
    return resolve(*sides, MicronautsRules(**settings))


def test_a_lead_die_spreads_its_pips():
    result = roll([9, 5, 2], [3, 6, 3, 4])
    assert result.removed_by == ((0,), (1,), (0,), ())
    assert [die.face for die in result.survivors] == [5, 2]


def test_with_single_a_lead_die_removes_one():
    assert roll([9, 5, 2], [6, 4, 3, 3], pool_roll="single").removed_by == ((0,), (1,), (), ())


def test_on_ties_the_smaller_lead_die_removes_the_larger_opposing_die():
    assert roll([Die(12, 4), Die(6, 4)], [4]).survivors == [Die(12, 4)]
    assert roll([4], [Die(6, 4), Die(10, 4)]).remaining == [Die(6, 4)]


def test_a_boost_takes_two_dice_of_one_persona():
    assert roll([4, 3, 2], [5]).remaining
    assert roll([4, 3, 2], [5], boosts=True).pips == (4, 0, 0)
    assert roll([Die(6, 4, owner=1), Die(6, 3, owner=2)], [5], boosts=True).remaining
    assert not roll([9, 3], [6, 5], boosts=True).remaining
    assert roll([9, 3], [6, 5], boosts=True, pool_roll="single").remaining


@pytest.mark.parametrize(("method", "exact"), [("spread", 0.6895), ("single", 0.5121)])
def test_the_chance_to_clear_six_d6(method, exact):
    dice, rules, trials = seeded(1), MicronautsRules(pool_roll=method), 30_000
    rolls = (
        resolve(throw([12, 10, 8, 8, 6, 6], dice), throw([6] * 6, dice), rules)
        for _ in range(trials)
    )
    assert sum(not one.remaining for one in rolls) / trials == pytest.approx(exact, abs=0.008)


FACES = st.lists(st.integers(1, 12), max_size=10)


@given(FACES, FACES, st.sampled_from(["spread", "single"]), st.booleans())
def test_pips_pay_for_every_die_removed(lead, opposition, method, boosts):
    result = roll(lead, opposition, pool_roll=method, boosts=boosts)
    removed = sum(opposition) - sum(die.face for die in result.remaining)
    spent = sum(lead) - sum(result.pips)
    assert spent >= removed if boosts else spent == removed
    assert min(result.pips, default=0) >= 0
    if method == "spread":
        assert all(die.face > pips for die in result.remaining for pips in result.pips)

import pytest

from rules.errors import RuleError
from rules.genius import obligation
from tests.dice import ScriptedDice, hits
from tests.examples import RULES, vesna


def degenerate(level, rating, *faces):
    genius, dice = vesna(f"obligation {rating}, bashing 7"), ScriptedDice(*faces)
    [check] = obligation.transgress(genius, level, "", RULES).changed
    _, record = obligation.degenerate(check, genius, RULES, dice)
    genius, result = record.changed[0], record.result
    assert not dice.left
    return genius.sheet.obligation, result.deranged


@pytest.mark.parametrize(
    ("level", "dice"), {10: 5, 9: 5, 8: 4, 7: 4, 6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}.items()
)
def test_one_success_keeps_the_dot(level, dice):
    assert degenerate(level, 10, *hits(1, of=dice)) == (10, False)


@pytest.mark.parametrize(("successes", "deranged"), [(1, False), (0, True)])
def test_no_success_loses_a_dot_and_rolls_the_new_rating(successes, deranged):
    assert degenerate(4, 7, *hits(0, of=3), *hits(successes, of=6)) == (6, deranged)


def test_the_last_dot_leaves_a_chance_die():
    assert degenerate(1, 1, *hits(0, of=2), 9) == (0, True)


@pytest.mark.parametrize(("level", "checked"), [(6, True), (7, True), (8, False)])
def test_only_a_transgression_at_or_below_the_rating_is_checked(level, checked):
    assert bool(obligation.transgress(vesna(), level, "", RULES).changed) is checked


def test_a_check_lapses_once_the_rating_is_below_it():
    [check] = obligation.transgress(vesna(), 7, "", RULES).changed
    with pytest.raises(RuleError, match="no check now"):
        obligation.degenerate(check, vesna("obligation 6"), RULES, ScriptedDice())

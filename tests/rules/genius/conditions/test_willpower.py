import pytest

from rules.errors import RuleError
from rules.genius.acting import points
from tests.examples import RULES, vesna


def test_willpower_is_one_point_a_turn_in_a_battle_and_only_there():
    fighting = vesna().with_derived(turns=("1.1.0",), in_initiative=True)
    spent = points.pay(points.pay(fighting, RULES, willpower=1), RULES, mania=1)
    with pytest.raises(RuleError, match="one point a turn"):
        points.pay(spent, RULES, willpower=1)
    for later in (
        spent.with_derived(turns=("1.2.0",)),
        spent.with_derived(turns=(), in_initiative=False),
    ):
        assert points.pay(later, RULES, willpower=1).sheet.willpower == spent.sheet.willpower - 1

from dataclasses import replace

import pytest

from rules.errors import RuleError
from rules.genius.battle import hiding
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle, Row
from rules.genius.battle.secondary import Side
from tests.examples import RULES

SNIPER = Row(id=1, name="Sniper", hidden=True, side=Side.ENEMIES, modifier=0)
STRANGER = Row(id=2, name="Stranger", true_name="Moriarty", side=Side.ENEMIES, modifier=0)
FIGHT = Battlefield(Battle(rows=(SNIPER, STRANGER), turn=1, up=1), {}, RULES)


@pytest.mark.parametrize(
    ("typed", "row"), [("sniper", SNIPER), ("moriarty", STRANGER), ("Mori", STRANGER)]
)
def test_only_a_gm_finds_a_row_by_a_secret_name(typed, row):
    assert replace(FIGHT, for_gm=True).find(typed).row == row
    for listed in typed, f"all {typed}", f"Stranger, {typed} x2":
        assert hiding.gives_away(FIGHT.battle, listed)
    with pytest.raises(
        RuleError, match=r"no combatant called '\w+'\. (Try|Did you mean) Stranger.$"
    ):
        FIGHT.find(typed)


def test_a_hidden_row_is_in_no_headline_or_public_result_until_it_is_revealed():
    assert FIGHT.headline == "Turn 1: waiting for the GM"
    assert hiding.audience(*FIGHT.fighters).private
    seen = FIGHT.now(hiding.reveal(FIGHT.battle, SNIPER))
    assert seen.headline == "Turn 1: Sniper is up"
    assert not hiding.audience(*seen.fighters).private
    assert not hiding.gives_away(seen.battle, "Sniper, Stranger")

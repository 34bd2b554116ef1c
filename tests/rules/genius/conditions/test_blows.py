import pytest

from rules.errors import RuleError
from rules.genius.acting import attempt
from rules.genius.battle import attack_conditions, holds
from rules.genius.battle.attack_conditions import AttackStyle
from rules.genius.conditions.condition import Condition, KnownCondition
from rules.genius.dice.pools import Pool
from tests.rules.genius.conditions.arena import arena, who

CLOSE, SHOT = AttackStyle(), AttackStyle(ranged=True, shooting=True, meets_defense=False)


def under(fight, name, *kinds):
    conditions = tuple(map(Condition.of, kinds))
    return fight.now(fight.battle.with_row(who(fight, name).row.id, conditions=conditions))


def dice_against(fight, target, approach=CLOSE):
    return attack_conditions.modified(
        Pool.of("", 10), who(fight, "Brute"), who(fight, target), approach
    ).size


def struck(fight, attacker, target, approach=CLOSE):
    pair = who(fight, attacker), who(fight, target)
    attempt.begin(pair[0].actor)
    attack_conditions.require_free(fight, pair[0], approach)
    return fight.now(attack_conditions.afterwards(fight.battle, *pair, approach))


@pytest.mark.parametrize(
    ("kinds", "close", "shot"),
    [
        ((), 8, 10),
        ((KnownCondition.PRONE,), 10, 8),
        ((KnownCondition.DODGING,), 6, 10),
        ((KnownCondition.BRACED,), 6, 10),
        ((KnownCondition.IMMOBILIZED,), 10, 10),
        ((KnownCondition.SURPRISED, KnownCondition.BRACED), 10, 10),
        ((KnownCondition.STUNNED,), 8, 10),
    ],
)
def test_a_targets_conditions_change_the_pool(kinds, close, shot):
    fight = under(arena(), "Vesna", *kinds)
    assert (dice_against(fight, "Vesna"), dice_against(fight, "Vesna", SHOT)) == (close, shot)


def test_defense_that_meets_an_attack_drops_and_costs_the_brace_and_the_aim():
    fight = under(
        arena(), "Vesna", KnownCondition.BRACED, KnownCondition.AIMING, KnownCondition.DODGING
    )
    assert len(who(struck(fight, "Brute", "Vesna", SHOT), "Vesna").actor.conditions) == 3
    after = who(struck(fight, "Brute", "Vesna"), "Vesna")
    assert ([one.name for one in after.actor.conditions], after.defense) == (["dodging"], 3)


def test_an_all_out_attack_gives_up_defense_that_has_not_been_used():
    all_out = AttackStyle(all_out=True)
    assert who(struck(arena(), "Vesna", "Brute", all_out), "Vesna").defense == 0
    with pytest.raises(RuleError, match="has used their Defense"):
        struck(struck(arena(), "Brute", "Vesna"), "Vesna", "Brute", all_out)


def test_grapplers_meet_no_defense_from_each_other_and_cannot_shoot():
    fight = arena()
    fight = fight.now(holds.take(fight.battle, 1, 2))
    assert (dice_against(fight, "Vesna"), dice_against(fight, "Thugs")) == (10, 8)
    with pytest.raises(RuleError, match="Brute is grappling"):
        struck(fight, "Brute", "Thugs", SHOT)


def test_a_knockout_takes_one_of_a_row():
    fight = arena()
    fight = fight.now(attack_conditions.knock_out(fight.battle, 3, 4))
    rows = [(one.row.name, one.row.count, one.is_helpless) for one in fight.fighters[2:]]
    assert rows == [("Thugs", 1, True), ("Thugs 2", 2, False)]

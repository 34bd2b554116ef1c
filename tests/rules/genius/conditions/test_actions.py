import pytest

from rules.errors import RuleError
from rules.genius.battle import actions, holds, labels, surprise
from rules.genius.battle.action_types import Action, Intent
from rules.genius.battle.secondary import Side
from tests.dice import ScriptedDice, hits
from tests.rules.genius.conditions.arena import arena, next_turn, who
from tests.rules.genius.lab import parts


def do(fight, name, action, faces=(), **more):
    dice = ScriptedDice(*faces)
    done = actions.do(fight, who(fight, name), Intent(Action(action), **more), dice)
    assert not dice.left
    return done


def shown(fight, name):
    return list(labels.on_board(fight, who(fight, name)))


def holding(*pairs):
    """Vesna rolls 5 dice and has Strength 2. A foe rolls 5, and so has Strength 3."""
    fight = arena()
    for holder, victim in pairs:
        fight = fight.now(holds.take(fight.battle, holder, victim))
    return fight


@pytest.mark.parametrize(
    ("merits", "defense"),
    [
        ("", 4),
        ("merit brawling dodge 1", 5),
        ("merit weaponry dodge 1", 4),
        ("merit weaponry dodge 1, merit brawling dodge 1, weaponry 4", 6),
    ],
)
def test_a_dodge_is_the_best_of_double_defense_and_the_merits(merits, defense):
    assert who(do(arena(merits), "Vesna", "dodge").fight, "Vesna").defense == defense


def test_aim_builds_to_three_and_any_other_action_loses_it():
    fight = arena()
    for _ in range(3):
        fight = next_turn(do(fight, "Vesna", "aim").fight)
    assert shown(do(fight, "Vesna", "brace").fight, "Vesna") == ["aiming +3", "braced"]
    assert shown(do(fight, "Vesna", "drop").fight, "Vesna") == ["prone"]
    with pytest.raises(RuleError, match="at its best"):
        do(fight, "Vesna", "aim")


@pytest.mark.parametrize(
    ("fight", "name", "action", "cause"),
    [
        (arena(), "Vesna", "stand", "not prone"),
        (arena(), "Vesna", "damage", "not grappling"),
        (arena(), "Brute", "brace", "no Willpower"),
        (arena(), "Brute", "aim", "not up"),
        (arena("willpower 0"), "Vesna", "brace", "has 0 Willpower"),
        (arena(begun=False), "Vesna", "aim", "not pressed Begin"),
        (holding((2, 1)), "Vesna", "dodge", "is grappling"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(fight, name, action, cause):
    with pytest.raises(RuleError, match=cause):
        do(fight, name, action)


def test_damage_is_the_successes_in_bashing():
    done = do(holding((1, 2)), "Vesna", "damage", hits(2, of=5), willpower=True)
    assert parts(done.result.throw.pool) == {
        "Strength": 2,
        "Brawl": 3,
        "Willpower": 3,
        "their Strength": -3,
    }
    assert who(done.fight, "Brute").row.damage.bashing == 2
    assert parts(done.result.for_players().throw.pool) == {"": 5}


def test_several_holders_resist_together_and_one_success_escapes_them_all():
    fight = holding((2, 1), (3, 1))
    assert shown(fight, "Vesna") == ["held by 2"]
    assert shown(do(fight, "Vesna", "break free", hits(0, of=1)).fight, "Brute") == [
        "holding Vesna"
    ]
    free = do(fight, "Vesna", "break free", hits(1, of=1)).fight
    assert not any(row.holding for row in free.battle.rows)


def test_the_immobilized_need_more_successes_than_the_holder_had():
    fight = do(holding((1, 2)), "Vesna", "immobilize", hits(2, of=2)).fight
    fight = fight.now(fight.battle.but(up=2))
    with pytest.raises(RuleError, match="can only try to break free"):
        do(fight, "Brute", "damage")
    assert not do(fight, "Brute", "break free", hits(2, of=3)).result.succeeded
    assert shown(do(fight, "Brute", "break free", hits(3, of=3)).fight, "Brute") == []


def test_a_take_down_leaves_both_prone():
    fight = do(holding((2, 1)), "Vesna", "take down", hits(1, of=2)).fight
    assert shown(fight, "Vesna") == ["prone", "held by Brute"]
    assert shown(fight, "Brute") == ["prone", "holding Vesna"]


def test_danger_sense_adds_two_dice_against_surprise():
    fight = arena("merit danger sense 2", begun=False)
    fight, [told] = surprise.ambush(fight, Side.ALLIES, ScriptedDice(*hits(0, of=6)))
    assert parts(told.result.reactions[0].throw.pool)["Danger Sense"] == 2
    assert (shown(fight, "Vesna"), who(fight, "Vesna").defense) == (["surprised"], 0)

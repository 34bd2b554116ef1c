import contextlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.clock import Clock
from rules.errors import RuleError
from rules.genius.arms.armor import Armor
from rules.genius.battle import advice, aftermath, arrivals, attack, initiative, roster, targets
from rules.genius.battle.attack_options import AttackOptions
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle
from rules.genius.battle.foes import Foe
from rules.genius.battle.secondary import Minions, Side
from rules.genius.dice import notation
from rules.genius.stats import OwnStats
from rules.genius.track import Wound
from tests.dice import ScriptedDice, hits, seeded
from tests.examples import RULES, vesna

EMPTY = Battlefield(Battle(id=1), {}, RULES)


def add(fight, name, dice, count=1, **stats):
    own = OwnStats(**{"initiative": 0} | stats)
    row = arrivals.foe_row(Foe(name=name, stats=own), count, fight.rules)
    return fight.now(arrivals.enter(fight, [row], dice)[0])


def joined(fight, genius):
    return fight.now(arrivals.join(fight, genius, Side.ALLIES, seeded(genius.id))[0], genius)


def mustered(fight, name, side, count, prowess, **more):
    new = Minions(name=name, side=side, line=count, prowess=prowess, **more)
    return fight.now(roster.muster(fight.battle, new)[0])


def order(fight):
    return [row.name for row in fight.battle.rows]


def test_ties_go_to_the_modifier_and_then_to_a_roll_off():
    fight = add(EMPTY, "A", ScriptedDice(5), initiative=3)
    fight = add(fight, "B", ScriptedDice(4), initiative=4)
    assert order(fight) == ["B", "A"]
    assert order(add(fight, "C", ScriptedDice(5, 6, 6, 9, 2), initiative=3)) == ["B", "C", "A"]
    assert order(add(fight, "C", ScriptedDice(5, 2, 9), initiative=3)) == ["B", "A", "C"]


MOVES = st.lists(
    st.tuples(
        st.sampled_from(["next", "next", "add", "remove", "score", "delay", "step"]),
        st.integers(0, 20),
    ),
    max_size=60,
)


@given(MOVES)
def test_each_combatant_acts_once_a_turn_whatever_happens_to_the_order(moves):
    dice, acted = seeded(1), Counter()
    fight = add(add(EMPTY, "A", dice), "B", dice)
    fight = fight.now(initiative.new_turn(fight.battle))
    for move, number in [*moves, *[("next", 0)] * 70]:
        fight = fight.now(initiative.call_next(fight))
        state = fight.battle
        if state.up is None:
            assert all(acted[row.id] == 1 for row in state.rows)
            fight, acted = fight.now(initiative.new_turn(state)), Counter()
            continue
        acted[state.up] += move == "next"
        with contextlib.suppress(RuleError):
            fight = fight.now(order_move(fight, move, number, dice))
    assert fight.battle.turn > 1


def order_move(fight, move, number, dice):
    state = fight.battle
    row = state.rows[number % len(state.rows)]
    return {
        "next": lambda: initiative.finish(state),
        "add": lambda: add(fight, "Late", dice).battle,
        "remove": lambda: roster.remove(state, fight.fighter(row))[0],
        "score": lambda: initiative.set_score(state, row, number, dice),
        "delay": lambda: initiative.delay(fight),
        "step": lambda: initiative.step_in(state, row),
    }[move]()


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 9)), max_size=40), st.booleans())
def test_minions_are_never_created_or_lost(moves, shared):
    dice, fight = (
        seeded(len(moves)),
        Battlefield(Battle(id=1), {}, RULES.but(shared_initiative=shared)),
    )
    sizes = {"A": 3, "B": 15, "C": 30}
    for (name, size), side in zip(sizes.items(), ["allies", "allies", "enemies"], strict=True):
        fight = mustered(fight, name, side, size, prowess=len(name) + size % 4)
    for move, number in moves:
        with contextlib.suppress(RuleError):
            fight = fight.now(minion_move(fight, move, number, dice))
        state = Battle.model_validate(fight.battle.model_dump())
        for group in state.secondary.groups:
            assert group.heads == sizes[group.name]
            assert group.through == sum(r.count for r in state.rows if r.minions == group.id)


def minion_move(fight, move, number, dice):
    state, fighters = fight.battle, fight.fighters
    if move == 0 or not fighters:
        return roster.tick(fight, dice)[0]
    if move == 1:
        return roster.send_back(state, state.secondary.groups[number % 3], number)[0]
    if move == 2:
        return roster.clear_line(fight, dice, join=number > 2)[0]
    one = fighters[number % len(fighters)]
    if move == 3:
        return targets.hurt(fight, one, number + 1, Wound.LETHAL, "", dice)[0].battle
    return roster.remove(state, one)[0]


@pytest.mark.parametrize(
    ("shared", "faces", "rows"), [(True, [4], [(9, 2)]), (False, [4, 7], [(12, 1), (9, 1)])]
)
def test_pushers_arrive_with_statistics_of_their_own(shared, faces, rows):
    fight = Battlefield(Battle(id=1), {}, RULES.but(shared_initiative=shared))
    fight = mustered(
        mustered(fight, "Hounds", "allies", 6, 2, stats=OwnStats(armor=1)), "X", "enemies", 1, 0
    )
    after, _ = roster.tick(fight, ScriptedDice(*hits(2, of=5), *hits(0, of=1), *faces))
    assert [(row.score, row.count) for row in after.rows] == rows
    assert tuple(dict(after.rows[0].stats).values()) == (5, 7, 2, Armor(1, 1), 5, None)


def strike(fight, attacker, target, pool, faces, **blow):
    dice, typed = ScriptedDice(*faces), AttackOptions(pool and notation.parse(pool), **blow)
    [told] = attack.resolve(fight, fight.find(attacker), [fight.find(target)], typed, Clock(), dice)
    assert not dice.left
    return fight.now(*told.changed), told.result.strikes[0]


def test_defense_wears_down_in_a_turn_and_firearms_ignore_it():
    fight = add(joined(EMPTY, vesna()), "Ogre", seeded(9), defense=2, armor=1)
    for ranged, size in [(True, 7), (False, 5), (False, 6), (False, 7), (False, 7)]:
        fight, _ = strike(fight, "Vesna", "Ogre", "8", hits(0, of=size), ranged=ranged)
    strike(fight.now(initiative.new_turn(fight.battle)), "Vesna", "Ogre", "8", hits(0, of=5))


def test_one_member_of_a_row_is_hit_at_a_time():
    fight = add(joined(EMPTY, vesna()), "Rats", seeded(9), count=3, health=2, defense=1)
    fight, _ = strike(fight, "Vesna", "Rats", "6", hits(1, of=5))
    fight, result = strike(fight, "Vesna", "Rats", "6", hits(6, of=6))
    rats = fight.find("Rats 2")
    assert (result.injury.state, rats.standing, rats.actor.state, rats.defense) == (
        "down",
        2,
        "unhurt",
        1,
    )


def test_wounds_hamper_every_attacker():
    fight = add(joined(EMPTY, vesna("lethal 5")), "Ogre", seeded(9), health=5, defense=0, attack=9)
    fight, _ = strike(fight, "Vesna", "Ogre", "6", hits(4, of=5))
    fight, result = strike(fight, "Ogre", "Vesna", None, hits(2, of=9 - 2 - 3))
    assert result.injury.state == "dying"
    with pytest.raises(RuleError, match="is dying"):
        strike(fight, "Vesna", "Ogre", "6", [])
    assert fight.find("Vesna").defense == 0


@pytest.mark.parametrize(("foes", "advised"), [(1, True), (2, False), (6, False), (7, True)])
def test_advice_on_the_size_of_the_main_battle(foes, advised):
    fight = EMPTY
    for id_ in (1, 2, 3):
        fight = joined(fight, vesna().but(id=id_))
    tips = list(advice.on(add(fight, "Foes", seeded(1), count=foes)))
    assert ["2 to 6" in tip for tip in tips] == [True] * advised


@pytest.mark.parametrize(("servants", "advised"), [(5, False), (6, True)])
def test_advice_on_the_retinue(servants, advised):
    fight = joined(joined(EMPTY, vesna()), vesna("presence 5").but(id=2))
    interns = Minions(name="Interns", side="allies", line=servants, prowess=1, character=1)
    assert not advice.on(fight.now(roster.muster(fight.battle, interns)[0]))
    led = fight.now(roster.bring(fight, interns, seeded(1), main=True)[0])
    assert any("Presence of 5" in tip for tip in advice.on(led)) == advised


def test_a_massive_battle_is_not_advised_during_one():
    interns = Minions(name="Interns", side="allies", line=9, prowess=1, character=1)
    fight = joined(EMPTY, vesna())
    fight = fight.now(roster.bring(fight, interns, seeded(1), main=True)[0])
    assert any("massive battle" in tip for tip in advice.on(fight))
    for name, side in ("Porters", "allies"), ("Robots", "enemies"):
        minions = Minions(name=name, side=side, line=20, prowess=1)
        fight = fight.now(roster.muster(fight.battle, minions)[0])
    assert not any("massive battle" in tip for tip in advice.on(fight))


@pytest.mark.parametrize(("lost", "dots"), [(0, 3), (2, 3), (3, 2), (7, 1), (8, 0)])
def test_the_dots_that_survivors_fill(lost, dots):
    assert aftermath.dots_for(vesna().sheet.beholden[0], lost, RULES) == dots

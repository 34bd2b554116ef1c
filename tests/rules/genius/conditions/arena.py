"""A small fight to try conditions in."""

from rules.clock import Clock
from rules.genius.battle import turns
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle, Row
from rules.genius.battle.secondary import Side
from rules.genius.stats import OwnStats
from tests.dice import ScriptedDice
from tests.examples import RULES, vesna

TRAITS = "strength 2, dexterity 3, wits 2, composure 2, brawl 3"


def foe(id_, name, count=1):
    stats = OwnStats(attack=5, defense=2, health=5, armor=0).over_defaults(None, RULES)
    return Row(
        id=id_, name=name, side=Side.ENEMIES, modifier=0, score=20 - id_, stats=stats, count=count
    )


def arena(traits="", *, begun=True):
    """Vesna, then Brute, then three Thugs. All have Defense 2, and the foes attack with 5 dice."""
    genius = vesna(f"{TRAITS}, {traits}")
    own = Row(id=1, name="Vesna", side=Side.ALLIES, modifier=5, score=19, character=genius.id)
    battle = Battle(id=1, rows=(own, foe(2, "Brute"), foe(3, "Thugs", 3)), rows_made=3)
    fight = Battlefield(battle, {genius.id: genius}, RULES)
    return next_up(fight).fight if begun else fight


def next_up(fight):
    return turns.finish(fight, Clock(), ScriptedDice())


def next_turn(fight):
    turn = fight.battle.turn
    while fight.battle.turn == turn:
        fight = next_up(fight).fight
    return fight


def who(fight, name):
    return next(one for one in fight.fighters if one.row.name == name)

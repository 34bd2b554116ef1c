"""A small battle to attack in, in turn 1."""

from dataclasses import replace
from itertools import count

from rules.clock import Clock
from rules.genius.battle import attack, attack_odds, attack_pool
from rules.genius.battle.attack_options import AttackOptions
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle, Row
from rules.genius.conditions.condition import Condition
from rules.genius.dice import notation
from rules.genius.sheet import gear
from rules.genius.stats import OwnStats
from tests.dice import ScriptedDice
from tests.examples import RULES, vesna


def hero(*carried, traits="", name="Ada", id_=1):
    """Strength 3, Dexterity 3, and 2 in each fighting Skill: every attack starts at 5 dice."""
    genius = vesna("strength 3, brawl 2, weaponry 2, athletics 2, " + traits)
    things = (gear.new(one) if isinstance(one, str) else one for one in carried)
    return genius.but(id=id_, name=name).having(gear=tuple(things)).numbered(count(1).__next__)


def foe(name="Ogre", count=1, under=(), **stats):
    own = OwnStats(**{"health": 20, "defense": 2, "armor": "1/3", "attack": 6} | stats)
    return Row(
        name=name,
        side="enemies",
        modifier=0,
        count=count,
        stats=own.over_defaults(None, RULES),
        conditions=tuple(map(Condition.of, under)),
    )


def field(*cast):
    rows = (
        one
        if isinstance(one, Row)
        else Row(name=one.name, side="allies", modifier=0, character=one.id)
        for one in cast
    )
    battle = Battle(id=1, turn=1, rows_made=len(cast))
    battle = battle.but(rows=tuple(row.but(id=id_) for id_, row in enumerate(rows, start=1)))
    sheets = {one.id: one for one in cast if not isinstance(one, Row)}
    return Battlefield(battle, sheets, RULES, for_gm=True)


def blow_by(attacker, pool="", weapon=None, **choices):
    wielded = weapon and attacker.actor.find_weapon(weapon)
    return AttackOptions(
        notation.parse(pool, may_be_empty=True) if pool else None,
        typed=pool,
        weapon=wielded,
        **choices,
    )


def strike(fight, attacker, targets, dice=None, **choices):
    """With no dice given, every die misses."""
    one, aimed_at = fight.find(attacker), [fight.find(name) for name in targets.split(",")]
    thrown = ScriptedDice(*dice) if isinstance(dice, list) else dice or (lambda sides: 2)
    told, *more = attack.resolve(fight, one, aimed_at, blow_by(one, **choices), Clock(), thrown)
    assert not getattr(thrown, "left", None)
    return fight.now(*told.changed), told.result, *more


def outlook(fight, attacker, target, for_gm=True, **choices):
    one, fight = fight.find(attacker), replace(fight, for_gm=for_gm)
    swing = attack_pool.prepare(fight, one, blow_by(one, **choices))
    return attack_odds.outlook(fight, swing, fight.find(target))


def parts(strike):
    return ", ".join(f"{part.label} {part.dice}".strip() for part in strike.pool.parts)

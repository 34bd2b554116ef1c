"""Tobias, and quick ways to equip him."""

from rules.clock import Clock
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle
from rules.genius.game import GENIUS
from rules.genius.sheet.wonder import Wonder
from rules.genius.wonders import using
from rules.genius.wonders.aiming import UsePlan
from tests.examples import RULES, SHEETS, actor, numbered, read_genius

TOBIAS_FILE = (SHEETS / "tobias.yaml").read_bytes()
_TOBIAS = read_genius(TOBIAS_FILE).but(id=2, owner=2)


def tobias(traits="", **fields):
    """Inspiration 2, Mania 4 of 5, Intelligence 4, Wits 2, Medicine 4, laboratory 3, Health 8."""
    return numbered(GENIUS.set_traits(_TOBIAS.having(**fields), traits, RULES))


def gadget(**fields):
    return Wonder(**{"name": "Gadget", "axiom": "exelixi", "rank": 2} | fields)


def gadget_of(genius):
    """Without its id, to compare with a fresh `gadget`."""
    return next((one.but(id=0) for one in genius.sheet.wonders if one.name == "Gadget"), None)


def parts(pool):
    return {part.label: part.dice for part in pool.parts}


def use(held, user, hands, typed, dice):
    """The sheets that using the wonder changes, and the result."""
    nowhere = Battlefield(Battle(), {user.id: user}, actor(user).rules)
    plan = UsePlan(actor(user), WonderUse(held, user, hands), nowhere, typed=typed)
    used, *_ = using.use(plan, 0, Clock(), dice)
    return used.changed, used.result

"""Personas and fights for tests."""

from rules.micronauts.fights import extras, orders
from rules.micronauts.fights.fight import Arena, Fight
from rules.micronauts.game import MICRONAUTS
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona import sheet_edit
from rules.micronauts.persona.sheet import Persona, Sheet
from tests.examples import SHEETS, read_sheet

RULES = MicronautsRules()
KESSA_FILE = (SHEETS / "kessa.yaml").read_bytes()


def sheet(traits, base=None):
    return sheet_edit.set_traits(sheet_edit.complete(base or Sheet(), RULES), traits, RULES)


def persona(id_, traits, *, hidden=False, base=None):
    owner = None if hidden else 100 + id_
    return Persona(
        id=id_, name=f"P{id_}", owner=owner, game="micronauts", sheet=sheet(traits, base)
    )


def kessa(traits="", id_=1):
    """Fights with D12 2D10 2D8 D6, resists with 2D8 2D6, and has 3 Grit."""
    return persona(id_, traits, base=read_sheet(KESSA_FILE, MICRONAUTS)[1])


def empty(**settings):
    return Arena(Fight(id=1), {}, MicronautsRules(**settings))


def battle(foes, *party, allowed=(), **settings):
    arena = orders.start_battle(empty(**settings), extras.read(foes), allowed)
    for one in party:
        arena = orders.join(arena, one)
    return arena


def duel(hero, rival, arena=None, **settings):
    return orders.start_duel(arena or empty(**settings), hero, rival, (), immune=False)

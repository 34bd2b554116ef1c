"""Fighting automata, which go to battle as beholden do."""

from rules import names
from rules.errors import RuleError
from rules.genius.beholden import beholden
from rules.genius.beholden.ledger import Ledger
from rules.genius.sheet import inventory, possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.sheet import Beholden
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Axiom


def troops(genius: Genius) -> list[Beholden]:
    """All that a genius can bring to a battle. An automaton's Prowess is its rank."""
    machines = (
        Beholden(
            id=one.id, name=one.name, number=1, prowess=one.rank, heads=one.count, stats=one.stats
        )
        for one in genius.sheet.wonders
        if one.combat and not one.orphan
    )
    return [*genius.sheet.beholden, *machines]


def find_troop(genius: Genius, typed: str | None, ledger: Ledger) -> Beholden:
    """A group that is ready to fight."""
    able = troops(genius)
    if typed and not names.matches(typed, able, lambda group: group.name):
        idle = (one for one in genius.sheet.wonders if one.axiom is Axiom.AUTOMATA)
        for one in names.matches(typed, idle, lambda one: one.name):
            raise RuleError(_why_idle(one))
    troop = beholden.find(genius.having(beholden=tuple(able)), typed)
    ledger.require_settled(troop)
    if machines := inventory.get(genius, Wonder, troop.id):
        possessions.require_in_hand(genius, machines)
        possessions.require_calm(Held(owner=genius, wonder=machines))
    return troop


def get_troop(genius: Genius | None, id_: int | None) -> Beholden | None:
    return next((troop for troop in troops(genius) if troop.id == id_), None) if genius else None


def _why_idle(wonder: Wonder) -> str:
    if wonder.orphan:
        return f"{wonder.name} is an orphan, and takes no orders."
    return f"{wonder.name} cannot fight. If it should, use /wonder set with combat."

"""Fighting automata, which go to battle as beholden do."""

from rules import names
from rules.errors import RuleError
from rules.genius.battle.secondary import Minions, Side
from rules.genius.beholden import beholden
from rules.genius.beholden.ledger import Ledger
from rules.genius.sheet import inventory, possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.sheet import Beholden
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Axiom
from rules.model import DocumentChange


def troops(genius: Genius, *, orphans: bool = False) -> list[Beholden]:
    """List a genius's beholden and fighting automata. An automaton's Prowess is its rank."""
    machines = (
        Beholden(
            id=one.id, name=one.name, number=1, prowess=one.rank, heads=one.count, stats=one.stats
        )
        for one in genius.sheet.wonders
        if one.combat and (orphans or not (one.orphan or one.is_broken or one.automaton))
    )
    return [*genius.sheet.beholden, *machines]


def find_troop(
    genius: Genius, typed: str | None, ledger: Ledger, *, by_gm: bool = False
) -> Beholden:
    """Find a group that is ready to fight. Only the GM can field an orphan, or the dead's."""
    if genius.is_dead and not by_gm:
        raise RuleError(f"{genius.name} is dead. Only the GM can bring what was theirs.")
    able = troops(genius, orphans=by_gm and (bool(typed) or genius.is_dead))
    if typed and not names.matches(typed, able, lambda group: group.name):
        idle = (one for one in genius.sheet.wonders if one.axiom is Axiom.AUTOMATA)
        for one in names.matches(typed, idle, lambda one: one.name):
            raise RuleError(_why_idle(one))
    troop = beholden.find(genius.having(beholden=tuple(able)), typed)
    ledger.require_settled(troop)
    if machines := inventory.get(genius, Wonder, troop.id):
        if machines.is_broken or machines.automaton:
            raise RuleError(_why_idle(machines))
        possessions.require_in_hand(genius, machines)
        possessions.require_calm(Held(owner=genius, wonder=machines))
    return troop


def get_troop(genius: Genius | None, id_: int | None) -> Beholden | None:
    owned = troops(genius, orphans=True) if genius else ()
    return next((troop for troop in owned if troop.id == id_), None)


def is_orphan(genius: Genius, troop: int) -> bool:
    wonder = inventory.get(genius, Wonder, troop)
    return bool(wonder and wonder.orphan)


def after_sheet_change(group: Minions, change: DocumentChange[Genius]) -> Minions:
    """Return a group as a change to its master's sheet leaves it.

    Orphans leave their side and its line, and automata that a death destroys fall. Any others
    whose sheet or troop has gone fight on.
    """
    before, after = change.before, change.after
    if not (before and group.character == before.id):
        return group
    troop = get_troop(after, group.troop)
    if after and group.troop:
        if is_orphan(after, group.troop):
            return group.but(side=Side.NOBODY, line=0)
        if after.is_dead and not troop and inventory.get(before, Wonder, group.troop):
            group = group.but(line=0, through=0, fallen=group.fallen + group.line + group.through)
    return group.but(character=change.unless_gone(group.character), troop=troop and troop.id)


def has_gone_wild(character: int | None, change: DocumentChange[Genius]) -> bool:
    """Whether this change passes that character, an automaton with a sheet, to the GM."""
    before, after = change.before, change.after
    if not (before and after and after.id == character):
        return False
    return after.is_companion and after.hidden and not before.hidden


def _why_idle(wonder: Wonder) -> str:
    if wonder.is_broken:
        return f"{wonder.name} is broken, and does nothing until it is repaired."
    if wonder.automaton:
        return f"{wonder.name} has a sheet, and fights as itself. Use /battle join."
    if wonder.orphan and wonder.combat:
        return f"{wonder.name} is an orphan, and takes no orders. Only the GM can bring it."
    return f"{wonder.name} cannot fight. If it should, use /wonder set with combat."

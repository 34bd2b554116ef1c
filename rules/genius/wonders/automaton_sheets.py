"""A wonder of Automata that has a sheet of its own, and what keeps the two in step."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules import names, secrecy
from rules.character import Listed
from rules.consequences import OnLinkedSheets, Record, Update, WithLinks
from rules.errors import RuleError
from rules.genius.acting.wonder_use import require_working
from rules.genius.sheet import inventory, possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.items import Gear
from rules.genius.sheet.sheet import Sheet
from rules.genius.sheet.wonder import Embodiment, Wonder
from rules.genius.track import Damage
from rules.genius.traits import Axiom, Kind
from rules.model import CHARACTER

LARGEST_BODY = 30


def can_have_one(wonder: Wonder) -> bool:
    is_automaton = wonder.axiom is Axiom.AUTOMATA and wonder.form is Embodiment.ORDINARY
    return is_automaton and not wonder.automaton


def blank(maker: Genius, held: Held, roster: Sequence[Listed]) -> Genius:
    """Return the new character, who has the wonder's name, Size, armor and weapon."""
    wonder = held.wonder
    maker.require_active()
    if held.owner.id != maker.id or not can_have_one(wonder):
        raise RuleError("That takes a wonder of Automata of your own, which has no sheet yet.")
    if wonder.count > 1:
        raise RuleError(
            f"There are {wonder.count:,} of {wonder.name}, and a sheet is for one. "
            "Lower the count with /wonder set, and add that one with /wonder add."
        )
    require_working(wonder)
    possessions.require_in_hand(maker, wonder)
    possessions.require_calm(held)
    possessions.require_out_of_battle(held)
    sheet = Sheet(kind=Kind.AUTOMATON, inspiration=0, size=min(max(1, wonder.size), LARGEST_BODY))
    sheet = sheet.but(willpower=sheet.most_willpower, armor=wonder.as_armor or sheet.armor)
    if wonder.as_weapon:
        sheet = sheet.but(gear=(Gear(name="Built-in weapon", size=0).but(weapon=wonder.as_weapon),))
    return Genius(
        name=names.numbered(wonder.name, [one.name for one in roster]),
        owner=maker.owner,
        shared_with=maker.shared_with,
        is_companion=True,
        game=maker.game,
        sheet=sheet,
    )


def link(maker: Genius, wonder: Wonder, automaton: Genius) -> Record:
    """Tie the wonder to its character, once that is stored. Its weight is now its own to carry."""
    event = (
        f"{automaton.name} now has a sheet. Give it traits with /character set, "
        "and name it as character to roll or fight"
    )
    result = inventory.happened(maker, "An automaton", event, concealed=wonder.concealed)
    linked = wonder.but(automaton=automaton.id, carried=False, worn=False)
    return Record(result, inventory.replace(maker, wonder, linked))


def follow(before: Genius | None, after: Genius | None) -> Iterator[Update]:
    """Carry a change to an automaton over to its wonder, and one to its wonder over to it."""
    if before is None:
        return
    if after and after.is_companion and after.is_dead != before.is_dead:
        yield OnLinkedSheets(partial(_break_or_restore, after))
    for old in before.sheet.wonders:
        if not old.automaton:
            continue
        new = after and inventory.get(after, Wonder, old.id)
        player = after.owner if after and new and not new.orphan else None
        if player != (None if old.orphan else before.owner):
            yield WithLinks((CHARACTER, old.automaton), partial(_pass_to, player))
        if new and old.damage and not new.damage:
            yield WithLinks((CHARACTER, old.automaton), _revive)


def _break_or_restore(automaton: Genius, maker: Genius) -> Iterator[Update]:
    for wonder in maker.sheet.wonders:
        if wonder.automaton != automaton.id:
            continue
        if automaton.is_dead:
            broken = wonder.but(damage=max(1, wonder.structure), is_on=False)
            event = f"{wonder.name} is broken, and works again once it is fully repaired"
            result = inventory.happened(maker, "Broken", event, concealed=wonder.concealed)
            yield Record(result, inventory.replace(maker, wonder, broken))
        elif wonder.damage:
            yield inventory.replace(maker, wonder, wonder.but(damage=0))


def _pass_to(player: int | None, automaton: Genius, _: object) -> Iterator[Record]:
    if automaton.owner == player:
        return
    # The players knew it, so they can still name it.
    known_as = "" if player else automaton.name
    passed = automaton.but(owner=player, shared_with=None, known_as=known_as)
    whom = "its maker's player" if player else "the GM"
    event = f"{automaton.name}'s sheet passes to {whom}"
    result = inventory.happened(automaton, "An automaton", event)
    yield Record(result.but(audience=secrecy.openly(automaton).telling(automaton.owner)), passed)


def _revive(automaton: Genius, _: object) -> Iterator[Record]:
    if automaton.is_dead:
        result = inventory.happened(automaton, "Repaired", f"{automaton.name} works again")
        yield Record(result, automaton.having(damage=Damage(), unconscious=False))

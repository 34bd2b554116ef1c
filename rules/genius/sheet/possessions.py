"""What a character has to hand. Every command that uses a thing asks here."""

from collections import Counter

from rules import names
from rules.errors import RuleError
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.items import CARRIAGES, Carriage, Item
from rules.genius.sheet.wonder import Hands, Wonder
from rules.genius.traits import Kind


def wonders(genius: Genius) -> dict[str, Held]:
    """Their own, lent out or not, and those that they have borrowed, by the names to type."""
    found = {one.name: Held(owner=genius, wonder=one) for one in genius.sheet.wonders}
    taken = {one.key for one in genius.sheet.wonders}
    for number, held in enumerate(genius.derived.borrowed, start=1):
        name, key = held.wonder.name, held.wonder.key
        found[f"{name} (loan {number})" if key in taken else name] = held
        taken.add(key)
    return found


def borrowed(genius: Genius) -> dict[str, Held]:
    return {label: held for label, held in wonders(genius).items() if held.owner.id != genius.id}


def switched_on(genius: Genius) -> list[Wonder]:
    """Return the wonders that are on and with them, borrowed ones included."""
    at_hand = (held.wonder for held in wonders(genius).values())
    return [one for one in at_hand if one.is_running and one.borrower in {None, genius.id}]


def portable(genius: Genius) -> dict[str, Item]:
    """All that they could wear or leave behind. Things that share a name get their kind too."""
    things: list[tuple[str, Item]] = [
        *((one.name, one) for one in (*genius.sheet.gear, *genius.sheet.capacitors)),
        *((label, held.wonder) for label, held in wonders(genius).items()),
    ]
    uses = Counter(names.key(label) for label, _ in things)
    return {
        label if uses[names.key(label)] == 1 else f"{label} ({type(item).__name__.lower()})": item
        for label, item in things
    }


def find_wonder(genius: Genius, typed: str) -> Held:
    known = wonders(genius)
    return known[names.find(typed, known, f"wonder of {genius.name}'s")]


def by_id(genius: Genius, wonder: int) -> Held | None:
    return next((held for held in wonders(genius).values() if held.wonder.id == wonder), None)


def still(genius: Genius, wonder: int) -> Held:
    """Return the wonder that a card was made for, or refuse if it is no longer at hand."""
    if held := by_id(genius, wonder):
        return held
    raise RuleError(f"{genius.name} no longer has that wonder.")


def in_person(genius: Genius, hands: Hands) -> bool:
    """Whether those hands are the character's own."""
    is_genius = genius.sheet.kind is Kind.GENIUS
    return hands is Hands.SELF or (hands is not Hands.BEHOLDEN and not is_genius)


def carry(genius: Genius, item: Item, how: Carriage) -> Genius:
    """Wear, carry or leave behind a thing of their own."""
    if isinstance(item, Wonder):
        require_in_hand(genius, item)
    return inventory.replace(genius, item, item.but(**CARRIAGES[how]))


def require_in_hand(genius: Genius, item: Item) -> None:
    """A wonder need not be carried to be used: it may be a vehicle, or fill a room."""
    if isinstance(item, Wonder):
        if item.loan and item.loan.borrower != genius.id:
            raise RuleError(f"{item.name} is out on loan. Take it back with /wonder lend.")
    elif not item.carried:
        raise RuleError(f"{item.name} was left behind. Pick it up with /gear wear.")


def require_can_receive(genius: Genius) -> None:
    if genius.is_dead:
        state = "is in no state to take it" if genius.hidden else "is dead"
        raise RuleError(f"{genius.public_name} {state}.")


def require_calm(held: Held) -> None:
    if held.is_amok:
        raise RuleError(
            f"{held.wonder.name} runs amok until the scene ends or Mania shuts it down."
        )


def require_out_of_battle(held: Held) -> None:
    """Automata that fight for their owner cannot pass into other hands meanwhile."""
    if held.wonder.id in held.owner.derived.fighting:
        raise RuleError(f"{held.wonder.name} is fighting. Wait until the battle ends.")

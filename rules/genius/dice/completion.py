"""Suggestions for a pool that is still being typed."""

import re
from collections.abc import Iterable, Iterator

from rules import names
from rules.genius.arms import equipped
from rules.genius.character.genius import Genius
from rules.genius.dice import lookup

KEYWORDS = ("9again", "8again", "noagain", "rote", "wp", "mania 1", "chance")
FROM_A_SHEET = (lookup.PERCEPTION, "initiative")


def candidates(typed: str, genius: Genius | None, macros: Iterable[str]) -> Iterator[str]:
    """The text itself, then the text with its last word finished. Not all of them are pools."""
    yield typed.strip()
    if re.search("[#!]", typed):
        return
    last = re.search(r"[\w.']*$", typed)
    start, stub = (typed[: last.start()], names.key(last[0])) if last else (typed, "")
    words = [*macros, *(_on_sheet(genius) if genius else ()), *KEYWORDS]
    yield from (start + word for word in words if word.startswith(stub) and word != stub)


def _on_sheet(genius: Genius) -> Iterator[str]:
    """Weapons come first, and then what the character has dots in."""
    yield from (names.key(weapon.name) for weapon in equipped.weapons(genius))
    ratings = lookup.ratings(genius.sheet)
    yield from sorted(ratings, key=lambda trait: not ratings[trait])
    yield from FROM_A_SHEET
    for skill, specialties in genius.sheet.specialties.items():
        yield from (f"{skill}.{names.key(name)}" for name in specialties)

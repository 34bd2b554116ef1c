"""Suggestions for a pool that is still being typed."""

import re
from collections.abc import Iterable, Iterator

from rules import names
from rules.genius.acting import lookup
from rules.genius.effects.kinds import PERCEPTION
from rules.genius.sheet import actor, equipped
from rules.genius.sheet.genius import Genius

KEYWORDS = (("9again", "8again", "noagain"), ("rote", "wp", "mania 1"), ("chance",))
FROM_A_SHEET = (PERCEPTION, "initiative")
_LAST_WORD = re.compile(r"(?<![\w.'])[\w.']*+$")


def candidates(typed: str, genius: Genius | None, macros: Iterable[str]) -> Iterator[list[str]]:
    """Yield the text itself, then the text with its last word finished, one kind of word at a time.

    Not all of them are pools, and where some of a kind are not, the rest seldom are.
    """
    yield [typed.strip()]
    if re.search("[#!]", typed):
        return
    last = _LAST_WORD.search(typed)
    start, stub = (typed[: last.start()], names.key(last[0])) if last else (typed, "")
    for words in (macros, *(_on_sheet(genius) if genius else ()), *KEYWORDS):
        yield [start + word for word in words if word.startswith(stub) and word != stub]


def _on_sheet(genius: Genius) -> Iterator[Iterable[str]]:
    """Weapons come first, and then what the character has dots in."""
    yield (names.key(weapon.name) for weapon in equipped.weapons(genius))
    ratings = actor.ratings(genius.sheet)
    yield sorted(ratings, key=lambda trait: not ratings[trait])
    yield FROM_A_SHEET
    yield (names.key(device.name) for device in lookup.devices(genius))
    had = genius.sheet.specialties
    yield (f"{skill}.{names.key(name)}" for skill in had for name in had[skill])

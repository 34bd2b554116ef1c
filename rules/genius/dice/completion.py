"""Suggestions for a pool that is still being typed."""

import re
from collections.abc import Iterable, Iterator

from rules import names
from rules.genius.character.sheet import Sheet
from rules.genius.dice import sheet_pools

KEYWORDS = ("9again", "8again", "noagain", "rote", "wp", "mania 1", "chance")


def candidates(typed: str, sheet: Sheet | None, macros: Iterable[str]) -> Iterator[str]:
    """The text itself, then the text with its last word finished. Not all of them are pools."""
    yield typed.strip()
    if re.search("[#!]", typed):
        return
    last = re.search(r"[\w.']*$", typed)
    start, stub = (typed[: last.start()], names.key(last[0])) if last else (typed, "")
    words = [*macros, *(_on_sheet(sheet) if sheet else ()), *KEYWORDS]
    yield from (start + word for word in words if word.startswith(stub) and word != stub)


def _on_sheet(sheet: Sheet) -> Iterator[str]:
    """What the character has dots in comes first."""
    ratings = sheet_pools.ratings(sheet)
    yield from sorted(ratings, key=lambda trait: not ratings[trait])
    for skill, specialties in sheet.specialties.items():
        yield from (f"{skill}.{names.key(name)}" for name in specialties)

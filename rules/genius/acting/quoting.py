"""Puts the names from a sheet in quotes, so that AK-47 is one word and takes off no dice."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import accumulate

from rules import memo, names
from rules.genius.dice import tokens
from rules.genius.sheet import equipped, possessions
from rules.genius.sheet.genius import Genius

_PIECE = re.compile(r"[^\W\d_]+|\d+|[^\w\s]")


def quoted(text: str, geniuses: Iterable[Genius | None], macros: Collection[str] = ()) -> str:
    """A macro keeps its meaning, though something on the sheet has the same name."""
    letters = names.squash(text)
    spellings = {
        spelling
        for genius in filter(None, geniuses)
        for spelling, its_letters, is_tool in _spellings(genius)
        if its_letters in letters
        and _needs_quotes(spelling, is_tool)
        and names.key(spelling) not in macros
    }
    if not spellings:
        return text
    known = "|".join(map(_pattern, sorted(spellings, key=len, reverse=True)))
    # Quotes and the comment are matched only so that they are passed over.
    pattern = rf"{tokens.QUOTED}|(?:#|(?<!\d)!).*|(?<![\w'])(?P<name>{known})(?![\w'])"
    return re.sub(pattern, _in_quotes, names.plain(text), flags=re.IGNORECASE)


def _in_quotes(found: re.Match[str]) -> str:
    return tokens.in_quotes(found["name"]) if found["name"] else found[0]


@memo.of_latest
def _spellings(genius: Genius) -> set[tuple[str, str, bool]]:
    """Each name on the sheet or part of one, its letters, and whether it is a tool's whole."""
    wielded = (one.name for one in equipped.weapons(genius))
    tools = set(map(names.plain, (*wielded, *possessions.wonders(genius))))
    specialties = (name for had in genius.sheet.specialties.values() for name in had)
    every = (*tools, *map(names.key, (*specialties, *genius.sheet.merits)))
    parts = {part for name in every for part in _words_and_beginnings(name)}
    return {(part, names.squash(part), part in tools) for part in parts}


def _words_and_beginnings(name: str) -> list[str]:
    words = name.split()
    return [*words, *accumulate(words, "{} {}".format)]


@lru_cache(maxsize=1024)
def _needs_quotes(spelling: str, is_tool: bool) -> bool:
    """One that is all notation, such as 2L, keeps that meaning."""
    if "word" not in tokens.kinds(spelling):
        return False
    # One word of a weapon's or a wonder's name could be a macro.
    return (is_tool and " " in spelling) or not tokens.is_plain_words(spelling)


def _pattern(name: str) -> str:
    """The name with or without its punctuation, and with a hyphen for a space."""
    pattern = ""
    for piece in _PIECE.findall(name):
        if piece in "+#":
            pattern += r"\s?" + re.escape(piece) if pattern else re.escape(piece)
        elif not piece.isalnum():
            pattern += rf"(?:\s?{re.escape(piece)})?+" if pattern else f"{re.escape(piece)}?+"
        elif not pattern:
            pattern = piece
        else:
            # Before one digit, a hyphen that is not in the name is likelier a minus.
            pattern += (r"\s?+" if piece.isdigit() and len(piece) == 1 else r"[\s-]?+") + piece
    return pattern

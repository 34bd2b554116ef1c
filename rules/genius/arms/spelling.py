"""What weapons and armor share: they are typed, and stored, as the book's tables read."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from pydantic_core import CoreSchema, core_schema

from rules import limits, names
from rules.errors import RuleError, UnclearNameError, as_invalid

_FILLER = re.compile(r"[\s,;:.()\[\]]+")
_AXE = re.compile(r"axe\b")


def split(text: str, terms: re.Pattern[str], usage: str) -> tuple[str, dict[str, str]]:
    """The name that the text begins with, if any, and the text of each named group after it."""
    typed = names.plain_within(text, limits.POOL_TEXT).lower()
    matches = list(terms.finditer(typed))
    start = matches[0].start() if matches else len(typed)
    if stray := _FILLER.sub(" ", terms.sub(" ", typed[start:])).strip():
        raise RuleError(f"Igor cannot read '{stray[:40]}' there. {usage}")
    found: dict[str, str] = {}
    for match in matches:
        for term, value in match.groupdict().items():
            if value and found.setdefault(term, value) != value:
                raise RuleError(f"'{found[term]}' and '{value}' cannot both be right. Keep one.")
    name = _FILLER.sub(" ", typed[:start]).strip()
    if not name and not found:
        raise RuleError(usage)
    return name, found


def in_table(name: str, table: Iterable[str], usage: str, usual: Iterable[str] = ()) -> str:
    """Return the line that the name means. With no close one, the refusal offers the `usual`."""
    known, spelt = list(table), _as_the_book_spells(name)
    if not names.loosely(spelt, known):
        hint, close = names.guesses(spelt, known)
        message = f"The book has no '{spelt[:40]}'.{hint} {usage}"
        raise UnclearNameError(message, name, dict.fromkeys([*close, *usual]))
    return names.find(spelt, known, "entry", str)


def lines(name: str, table: Iterable[str]) -> list[str]:
    """Those of the table that the name fits."""
    return names.matches(_as_the_book_spells(name), table)


def exactly(name: str, table: Iterable[str]) -> str | None:
    """The table's line of that whole name."""
    return _by_letters(tuple(table)).get(names.squash(_as_the_book_spells(name)))


@cache
def _by_letters(table: tuple[str, ...]) -> dict[str, str]:
    return {names.squash(line): line for line in table}


def _as_the_book_spells(name: str) -> str:
    return _AXE.sub("ax", name.lower())


def rating(text: str, what: str, most: int) -> int:
    if int(text) > most:
        raise RuleError(f"{what} can be at most {most}, not {int(text):,}.")
    return int(text)


def stored_as_text(
    kind: type, read: Callable[[str], object], write: Callable[[Any], object]
) -> CoreSchema:
    """Pydantic's schema for a value that is one line of text in a document or a sheet file."""

    def validate(given: object) -> object:
        if isinstance(given, kind):
            return given
        with as_invalid():
            return read(str(given))

    def serialise(value: object) -> object:
        # `values.validated` dumps a model in order to check it, so text may still be unread.
        return write(value) if isinstance(value, kind) else value

    return core_schema.no_info_plain_validator_function(
        validate, serialization=core_schema.plain_serializer_function_ser_schema(serialise)
    )

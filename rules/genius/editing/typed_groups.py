"""Groups of beholden as they are typed: `The Interns (Number 3, Prowess 2, Ability 1)`."""

import re
from collections.abc import Sequence

from rules import names
from rules.errors import RuleError
from rules.genius import typed_text
from rules.genius.beholden import beholden
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.sheet import Beholden
from rules.genius.typed_text import AMOUNT

RATINGS = ("number", "prowess", "ability")
MOST_NUMBER = 5
UNNAMED = "Beholden"
USAGE = "Type Beholden (Number 3, Prowess 2, Ability 1), with a group's name before the bracket."

_RATING = re.compile(rf"\b({'|'.join(RATINGS)})[\s:=]*({AMOUNT})", re.IGNORECASE)


def write(group: Beholden) -> str:
    ratings = ", ".join(f"{name.title()} {getattr(group, name)}" for name in RATINGS)
    return f"{typed_text.quoted(group.name)} ({ratings})"


def ratings(groups: Sequence[Beholden]) -> list[int]:
    return [getattr(group, name) for group in groups for name in RATINGS]


def is_rated(text: str) -> bool:
    """Whether it gives a group dots, unlike the rest of `Beholden Loyalty 2` or `Beholden 0`."""
    return bool(_RATING.search(text) or (re.fullmatch(AMOUNT, text) and text != "0"))


def read(text: str, had: Sequence[Beholden], rules: GeniusRules) -> Beholden:
    """One of the groups as the text changes it, or a new one."""
    if re.fullmatch(AMOUNT, text):
        if had:
            raise RuleError(f"Is that {text} their Number, Prowess or Ability? {USAGE}")
        text = f"number {text}"
    first = _RATING.search(text, text.rfind('"') + 1)
    if first is None or _RATING.sub("", text[first.start() :]).strip("(),; "):
        raise RuleError(f"Igor cannot read '{text}' as a group of beholden. {USAGE}")
    group = _named(text[: first.start()].strip("(:, ").strip('"'), had)
    given: dict[str, int] = {}
    for typed, amount in _RATING.findall(text, first.start()):
        if (name := typed.lower()) in given:
            raise RuleError(f"{name.title()} is given twice. Keep one.")
        old = getattr(group, name) if group in had else 0
        given[name] = typed_text.rating(amount, old, name.title())
    if not 1 <= given.get("number", 1) <= MOST_NUMBER:
        raise RuleError(
            f"A group's Number is from 1 to {MOST_NUMBER}. /beholden remove takes a group away."
        )
    return beholden.altered(group, rules, **given)


def _named(typed: str, had: Sequence[Beholden]) -> Beholden:
    """A name must be whole but for its The, since any other starts a new group."""
    if not typed and len(had) > 1:
        known = names.listing(group.name for group in had)
        raise RuleError(f"Which group: {known}? {USAGE}")
    exact = (group for group in had if group.key == names.key(typed) or not typed)
    near = (group for group in had if group.key == f"the {names.key(typed)}")
    found = next(exact, None) or next(near, None)
    return found or Beholden(name=names.checked(typed or UNNAMED), number=1)

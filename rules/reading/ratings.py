"""The ways in which people write a rating."""

import re
from collections.abc import Sequence

from rules import values
from rules.errors import RuleError

_LARGE = "●⬤⚫■◼▪⬛◆♦◉∙🔴🔵🟢🟡🟣🟠"
FULL = f"{_LARGE}•·★"
EMPTY = f"{values.EMPTY_DOTS}☆◇"
BOXES = "□☐◻▢❑⬜"
MARKED_BOXES = "☒☑⊠"

_DOT = f"[{FULL}{EMPTY}{BOXES}]"


def _spaced(marks: str) -> str:
    return rf"[{marks}](?: [{marks}{EMPTY}](?!{_DOT}))++"


# Marks of two sorts are two things: `●●*` ends with a footnote, and `• ●` starts with a bullet.
_DOTS = (
    rf"{_DOT}(?:[ \t]{_DOT}(?!{_DOT})){{4,}}+"
    rf"|{_spaced('•·')}|{_spaced('★')}|{_spaced(_LARGE + EMPTY + BOXES)}"
    rf"|[{FULL}{EMPTY}]{{5}} ?[./ ] ?[{FULL}{EMPTY}]{{5}}"
    rf"|[{FULL}]{{5}} ?[. ] ?[{FULL}]{{1,4}}+(?! ?\w|[{EMPTY}])"
    rf"|(?:[{_LARGE}•·]++|★++|\*++)(?:[oO0]++(?!\w)|[{EMPTY}{BOXES}]*+)"
    rf"|[{EMPTY}]++|[{BOXES}{MARKED_BOXES}](?: ?[{BOXES}{MARKED_BOXES}])*+"
)
_DIE = r"(?:\d{1,3} ?[x×]? ?(?=[dD]))?[dD]\d++"
_DICE = rf"(?:\d{{1,3}}(?: ?[x×] ?)?)?[dD]\d++(?: ?[+&] ?{_DIE})*+"
_NUMBER = r"(?:(?<!\S)[+-])?\d++(?:\.\d++|,0\b)?(?: ?/ ?\d++)*+"
PATTERN = rf"(?=[\ddD+*{FULL}{EMPTY}{BOXES}{MARKED_BOXES}-])(?:{_DICE}|{_NUMBER}|{_DOTS})"
_RATING = re.compile(PATTERN)


def is_rating(text: str) -> bool:
    return bool(_RATING.fullmatch(text.strip()))


def is_empty_track(text: str) -> bool:
    return not text.strip(f"{BOXES} ")


def figures(rating: str) -> list[int]:
    """One number, or those of `3/5`. Dots count as far as they are filled in."""
    if rating.isdecimal() and len(rating) < 10:
        return [int(rating)]
    if set(rating) & set(MARKED_BOXES):
        raise RuleError("Igor does not read marked boxes.")
    if not rating.lstrip("+-")[:1].isdigit() and not rating.lower().startswith("d"):
        return [sum(mark in f"{FULL}*" for mark in rating)]
    return [values.number(part.replace(",", "."), "A rating") for part in rating.split("/")]


def dots(ratings: Sequence[str]) -> int:
    """The one rating that all of these give: `3`, `●●●○○`, `3/5`."""
    if not ratings:
        raise RuleError("It has no rating.")
    if len(ratings) == 1 and ratings[0].isdecimal():
        return figures(ratings[0])[0]
    if any(rating[0] in "+-" for rating in ratings):
        raise RuleError("That is a modifier, not a rating.")
    given = [figures(rating) for rating in ratings if not is_empty_track(rating)] or [[0]]
    if any(first != given[0][0] or rest not in ([], [5], [10]) for first, *rest in given):
        raise RuleError("It has more than one rating.")
    return given[0][0]

"""Settles the marks that may or may not be dots, by how the whole sheet uses them.

The letter O is a dot or an empty dot. One star is a dot or a footnote mark, and one round dot is
a dot, a bullet or a separator.
"""

import re
from collections.abc import Sequence

from rules.reading import ratings
from rules.reading.tokens import (
    BRACKET,
    BULLET,
    CELL,
    COLON,
    COMMA,
    EDGE,
    NAMES,
    RATING,
    STOP,
    TRAIT,
    WORD,
    Line,
    Token,
)

FOOTNOTE = "*"
"""The detail that a trait is given when it has a star beside it."""
UNCLEAR_STAR = "*?"
"""Its detail when the star may be its rating instead."""
TRACK = 5
"""A run this long may be a row of dots that nobody has filled in."""

_STARS = ("*", "★")
_BULLETS = (*"*●•⬤⚫·▪◦",)
_MARKS = frozenset(_STARS + _BULLETS)
_LEGEND = re.compile(r"(?i)[*★][ =:–-]{0,3}(?:is |means |marks )?favou?red")
_LETTERS = re.compile(r"O++o*+|o++")
_PARTLY_FILLED = re.compile(rf"(?<![^\s:(\[])(?=\S{{{TRACK}}})[{ratings.FULL}*xX@#]++[Oo]++\b")


def is_letter_run(text: str) -> bool:
    return bool(_LETTERS.fullmatch(text))


def settle(lines: Sequence[Line], text: str) -> None:
    """Change the kinds of the tokens that are such marks."""
    _settle_letters(lines, text)
    found = [token.text for line in lines for token in line.tokens if token.kind is RATING]
    used_as_dots = {rating[0] for rating in found if len(rating) > 1}
    has_legend = bool(_LEGEND.search(text))
    for line in lines:
        if _MARKS.isdisjoint(line.text):
            continue
        _settle_bullet(line, used_as_dots, has_legend=has_legend)
        in_line = {token.text[0] for token in line.tokens if token.kind is RATING} - {*"*★+-○"}
        for at, token in enumerate(list(line.tokens)):
            if token.kind is RATING and token.text in _STARS:
                _settle_star(line, at, is_dot=token.text in used_as_dots, has_legend=has_legend)
            elif token.kind is RATING and token.text in "•·" and in_line != {token.text}:
                is_between = line.kind(at + 1) in NAMES or line.kind(at + 1) is RATING
                token.kind = COMMA if is_between and at else RATING


def _settle_bullet(line: Line, used_as_dots: set[str], *, has_legend: bool) -> None:
    if line.kind(0) is not RATING or (first := line.tokens[0]).text not in _BULLETS:
        return
    is_starred = line.kind(1) is RATING and line.tokens[1].start == first.end
    if is_starred or line.kind(1) in (EDGE, COMMA, BRACKET) or (has_legend and first.text == "*"):
        return
    if first.text in used_as_dots and line.kind(1) in (WORD, TRAIT, CELL):
        first.kind = BULLET
    else:
        del line.tokens[: 2 if line.kind(1) is CELL else 1]
        line.text = " " * first.end + line.text[first.end :]


def _settle_star(line: Line, at: int, *, is_dot: bool, has_legend: bool) -> None:
    star, before, after = line.tokens[at], line.kind(at - 1), line.kind(at + 1)
    touches_before = at > 0 and line.tokens[at - 1].end == star.start
    follows_rating = before is RATING and line.tokens[at - 1].text[0] not in "+-"
    is_beside_rating = follows_rating or (after is RATING and before in NAMES and touches_before)
    if is_dot and not is_beside_rating and not has_legend:
        return
    is_sure = is_beside_rating or (has_legend and not is_dot)
    star.kind, star.text = BRACKET, FOOTNOTE if is_sure else UNCLEAR_STAR
    starts_clause = at == 0 or before in (COMMA, CELL, COLON)
    if after is TRAIT and not touches_before:
        name = line.tokens[at + 1]
        if name.start == star.end or (starts_clause and not is_dot):
            line.tokens[at : at + 2] = name, Token(BRACKET, star.text, name.end, name.end)


def _settle_letters(lines: Sequence[Line], text: str) -> None:
    """Read `OOO` as three dots, unless the sheet may use the letter for an empty one."""
    runs = [
        token
        for line in lines
        for at, token in enumerate(line.tokens)
        if token.text[:1] in "Oo" and is_letter_run(token.text) and _is_beside_name(line, at)
    ]
    has_empty = any(run.text[0] != run.text[-1] for run in runs)
    short = [run for run in runs if len(run.text) < TRACK]
    # A lone O may be a zero, and whole tracks may have been filled in by bold type.
    look_rated = any(len(run.text) > 1 for run in short) and 2 * len(short) > len(runs)
    if (has_empty or look_rated) and not _PARTLY_FILLED.search(text):
        dots = str.maketrans("Oo", "●○" if has_empty else "●●")
        for run in runs:
            run.kind, run.text = RATING, run.text.translate(dots)


def _is_beside_name(line: Line, at: int) -> bool:
    """Names and prose have single letters too, so one counts only beside a known trait."""
    before, after = line.tokens[max(0, at - 4) : at], line.tokens[at + 1 : at + 2]
    if before and (before[-1].kind is RATING or is_letter_run(before[-1].text)):
        return False
    if after and after[0].kind is WORD and after[0].text != "and":
        return False
    if len(line.tokens[at].text) > 1:
        return True
    kinds = [token.kind for token in before if token.kind not in (COLON, CELL, BRACKET)]
    follows_trait = kinds[-1:] == [TRAIT] and not line.has(at + 1, STOP, WORD)
    return follows_trait or (kinds[-1:] in ([], [COMMA]) and line.kind(at + 1) is TRAIT)

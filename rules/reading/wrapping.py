"""Joins the lines of a list that was wrapped, or that has a line for each cell."""

import re
from collections.abc import Sequence

from rules.reading import tokens
from rules.reading.tokens import (
    BRACKET,
    BULLET,
    CELL,
    COLON,
    COMMA,
    EDGE,
    HEADING,
    LABEL,
    NAMES,
    RATING,
    STOP,
    TRAIT,
    WORD,
    Line,
)
from rules.reading.vocabulary import Label, Vocabulary

_POINTS = re.compile(r"[6-9]|\d\d|[+-]\d|\d+/\d+/\d+")
"""A number that ends a line may be a heading's, as in `Skills: 11/7/4`."""


def unwrapped(lines: Sequence[Line], vocabulary: Vocabulary) -> list[Line]:
    groups: list[list[Line]] = []
    is_rating_first = None
    for line in lines:
        if groups and _continues(groups[-1][-1], line, is_rating_first, vocabulary):
            groups[-1].append(line)
        else:
            if groups and is_rating_first and _may_cut_name(groups[-1][-1], line):
                groups[-1][-1].tokens[-2].kind = BRACKET  # No longer a rating, so left unread.
            groups.append([line])
            is_rating_first = None
        if is_rating_first is None and (len(groups[-1]) > 1 or len(line.tokens) > 1):
            is_rating_first = _is_rating_first(groups[-1][-2:])
    return [group[0] if len(group) == 1 else _joined(group, vocabulary) for group in groups]


def _joined(group: Sequence[Line], vocabulary: Vocabulary) -> Line:
    """Split the whole again, since a name may have been broken, but keep the settled marks."""
    pieces, settled, length = [], {}, 0
    for above, line in zip([None, *group], group, strict=False):
        gap = "\t" if above and _is_lone_rating(above) and line.kind(0) in NAMES else " "
        pieces.append(gap + line.text if above else line.text)
        length += len(pieces[-1])
        for token in line.tokens:
            token.start += length - len(line.text)
            token.end += length - len(line.text)
            if token.kind not in NAMES:
                settled[token.start] = token
    text = "".join(pieces)
    found = [settled.get(token.start, token) for token in tokens.split(text, vocabulary)]
    return Line(text, found, group[0].after_gap)


def _is_rating_first(lines: Sequence[Line]) -> bool | None:
    """Whether the first rating has no name before it, or None if there is no rating."""
    has_name = False
    for token in (token for line in lines for token in line.tokens):
        is_signed = token.text.startswith(("+", "-"))
        if token.kind in (RATING, BULLET) and not is_signed:
            return not has_name
        if token.kind in NAMES or token.kind is COMMA:
            has_name = token.kind in (TRAIT, WORD, LABEL)
    return None


def _may_cut_name(above: Line, below: Line) -> bool:
    """Whether a lone word may be the rest of the unknown name that ends a list."""
    is_lone_word = below.kinds() == [WORD] and not below.after_gap
    return is_lone_word and len(above.tokens) > 2 and above.ends_with(RATING, WORD)


def _is_lone_rating(line: Line) -> bool:
    return len(line.tokens) < 3 and line.kinds() in ([RATING], [RATING, BRACKET])


def _continues(above: Line, below: Line, rating_first: bool | None, vocabulary: Vocabulary) -> bool:
    if not above.tokens or not below.tokens:
        return False
    last, first = above.tokens[-1].kind, below.tokens[0].kind
    if above.text.rfind("(") > above.text.rfind(")") and ")" in below.text.partition("(")[0]:
        return True
    if last is COMMA:
        in_list = above.kind(len(above.tokens) - 2) in (RATING, BRACKET, TRAIT)
        return in_list and not _starts_with_label(below)
    if first in (RATING, BULLET):
        return _awaits_rating(above, below, rating_first)
    if first is BRACKET:
        return last in (TRAIT, RATING) and below.tokens[0].end > below.tokens[0].start + 1
    if last is RATING:
        is_cell = _is_lone_rating(above) and RATING not in below.kinds()
        is_points = _POINTS.fullmatch(above.tokens[-1].text)
        is_dangling = rating_first and len(above.tokens) > 1 and not is_points
        if first is WORD and not is_cell:
            return bool(is_dangling) and above.ends_with(COMMA, RATING)
        return first in (TRAIT, WORD) and bool(is_cell or is_dangling or _is_one_run(above, below))
    if last in (COLON, LABEL) and _is_text_of_label(above, below):
        return True
    if last is WORD and len(above.tokens) > 2 and _continues_words(above, below):
        return True
    return last in NAMES and first in NAMES and _splits_term(above, below, vocabulary)


def _is_one_run(above: Line, below: Line) -> bool:
    """Whether a list without commas goes on. Only the whole shows where its ratings belong."""
    nearby = above.tokens[-4:] + below.tokens[:4]
    groups = [token.group for token in nearby if token.kind is TRAIT]
    is_plain = all(token.kind not in (COMMA, CELL) for token in nearby)
    return is_plain and groups.count(below.tokens[0].group) > 2 and TRAIT in above.kinds()


def _awaits_rating(above: Line, below: Line, rating_first: bool | None) -> bool:
    """Whether the rating that starts a line goes with the name that ends the one above."""
    words = [token for token in above.tokens[-3:] if token.kind not in (COLON, BRACKET)]
    if not words:
        return False
    after = below.kind(2 if below.kind(1) is BRACKET else 1)
    is_before_remark = after is WORD and below.text.startswith(" (", below.tokens[0].end)
    if after in (EDGE, COMMA, STOP) or is_before_remark:
        return words[-1].kind in (TRAIT, WORD, LABEL)
    if words[-1].kind not in (TRAIT, WORD) or rating_first:
        return False
    groups = [token.group for token in below.tokens[:3] if token.kind is TRAIT]
    is_list = rating_first is False or len(above.tokens) > 1
    is_same_list = is_list and words[-1].group in groups[:1] and after is not CELL
    return is_same_list or below.ends_with(RATING) or below.ends_with(RATING, BRACKET)


def _starts_with_label(line: Line) -> bool:
    kinds = line.kinds()
    after_words = next((kind for kind in kinds if kind not in NAMES), EDGE)
    return after_words is COLON or set(kinds) <= {HEADING, LABEL}


def _is_text_of_label(above: Line, below: Line) -> bool:
    """Whether a label ends one line, and the next has nothing but words for it."""
    if above.kinds() != [LABEL] and not above.ends_with(LABEL, COLON):
        return False
    label = above.tokens[-2:][0].meanings[0]
    is_text = below.kinds() == [TRAIT] or set(below.kinds()) <= {WORD, STOP, COMMA}
    return isinstance(label, Label) and not label.heads_list and is_text


def _continues_words(above: Line, below: Line) -> bool:
    """Whether the break is inside an unknown name in a list, or inside a sentence."""
    if below.kinds() == [TRAIT, RATING, STOP]:
        return above.ends_with(WORD, WORD, WORD) and {RATING, COLON}.isdisjoint(above.kinds())
    if above.ends_with(HEADING, COLON, WORD):
        return below.has(0, WORD, RATING)
    in_list = above.ends_with(RATING, COMMA, WORD) or above.ends_with(BRACKET, COMMA, WORD)
    is_rated = below.has(1, COLON, RATING)
    if above.ends_with(RATING, WORD):
        return below.kind(0) is WORD and (is_rated or below.kind(1) in (RATING, COMMA))
    return in_list and below.kind(0) is WORD and (is_rated or not _starts_with_label(below))


def _splits_term(above: Line, below: Line, vocabulary: Vocabulary) -> bool:
    """Whether the break falls inside a known name, such as Animal Ken."""
    last, first = above.tokens[-1].text, below.tokens[0].text
    if last.lower().rpartition(" ")[2] not in vocabulary.inner_words:
        return False
    before = "".join([token.text for token in above.tokens[-2:-1]])
    after = "".join([token.text for token in below.tokens[1:2]])
    spans = (f"{last} {first}", f"{before} {last} {first}", f"{last} {first} {after}")
    return any(" " in term.name for span in spans for term in vocabulary.meanings(span))

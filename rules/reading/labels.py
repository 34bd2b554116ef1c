"""Finds a line's labels, such as `Concept:`, and how far each one's text runs."""

from rules.reading.tokens import (
    BRACKET,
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
from rules.reading.vocabulary import Label


def label_at(line: Line, at: int, *, is_first: bool) -> Label | None:
    """Return the label at this token, unless it is only a word, as in `a vice of hers`."""
    label = line.tokens[at].meanings[0]
    follows_value = line.kind(at - 2) is COLON or (
        line.kind(at - 1) is TRAIT and not label.everyday
    )
    ends_a_name = line.kind(at - 1) in NAMES and not is_first
    if not isinstance(label, Label) or (ends_a_name and not follows_value):
        return None
    if line.kind(at + 1) is COLON:
        return label
    fills_cell = (is_first or line.kind(at - 1) is CELL) and line.kind(at + 1) in (EDGE, CELL)
    return label if fills_cell or (not ends_a_name and _is_expected(line, at)) else None


def bounds_of_text(line: Line, label: Label, at: int) -> tuple[int, int]:
    """With no colon or cell border after the label, its text ends at the first pause."""
    start = at + 2 if line.kind(at + 1) is COLON else at + 1
    if line.kind(start) is CELL and not begins_anew(line, start + 1, label):
        start += 1
    return start, end_of_text(line, start, label, to_pause=start == at + 1)


def end_of_text(line: Line, start: int, label: Label, *, to_pause: bool = False) -> int:
    """Return the end of the cell, or where the next trait, heading or label begins."""
    tokens = line.tokens
    if label.sealed and line.kind(start) is not CELL:
        return len(tokens)
    for at in range(start, len(tokens)):
        token = tokens[at]
        if token.kind is CELL or (to_pause and token.kind in (COMMA, STOP)):
            return at
        is_unknown = token.kind is WORD and not label.heads_list
        if is_unknown and (has_colon(line, at) or (at > start and _extends_label(line, at))):
            return _start_of_unknown_label(line, start, at)
        if token.meanings:
            after_break = tokens[at - 1].kind in (COMMA, STOP) or token.text[0].isupper()
            could_begin = has_colon(line, at) or (at > start and after_break)
            if could_begin and begins_anew(line, at, label):
                return at
    return len(tokens)


def may_be_cut_wrongly(line: Line, start: int, end: int) -> bool:
    """Whether the text's last word may belong to an unknown label: `Al Roe Shoe Type: Boots`."""
    if line.kind(end) is not WORD or line.kind(end - 1) not in NAMES or end == start:
        return False
    return _extends_label(line, end) or (has_colon(line, end) and end - start > 1)


def _extends_label(line: Line, at: int) -> bool:
    return has_colon(line, at + 1) and any(term.everyday for term in line.tokens[at + 1].meanings)


def begins_anew(line: Line, at: int, label: Label) -> bool:
    """Whether another trait, label or heading starts here, and not more of the label's text."""
    group = line.tokens[at].group if at < len(line.tokens) else ""
    if not group or group in label.mentions:
        return False
    kind = line.kind(at)
    if kind is LABEL and line.kind(at - 1) in (EDGE, CELL) and line.kind(at + 1) is EDGE:
        return True
    after = [line.kind(ahead) for ahead in range(at + 1, at + 5)]
    while len(after) > 2 and after[0] is kind and kind in (HEADING, TRAIT):
        del after[0]
    is_rated = after[0] is RATING or after[:2] == [BRACKET, RATING]
    is_introduced = after[0] in (COLON, CELL) or after[:2] in ([BRACKET, COLON], [BRACKET, CELL])
    return is_rated or is_introduced or _is_expected(line, at)


def has_colon(line: Line, at: int) -> bool:
    """Whether a colon follows this token, other than that of `https://`."""
    if line.kind(at + 1) is not COLON:
        return False
    colon = line.tokens[at + 1]
    return colon.text == ":" and not line.text.startswith("//", colon.end)


def _start_of_unknown_label(line: Line, start: int, last_word: int) -> int:
    """It is one word, unless a pause shortly before shows that it has more."""
    for at in range(last_word, max(start, last_word - 3), -1):
        if line.kind(at - 1) in (COMMA, BRACKET):
            return at
    return last_word


def _is_expected(line: Line, at: int) -> bool:
    label = line.tokens[at].meanings[0]
    if not isinstance(label, Label) or line.kind(at + 1) is EDGE:
        return False
    after = line.tokens[at + 1]
    return label.expects(f"({after.text})" if after.kind is BRACKET else after.text)

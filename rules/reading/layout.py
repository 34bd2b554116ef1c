"""Undoes a page's layout, so that each name is on one line with its rating."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rules.reading import marks, markup, ratings, tokens, wrapping
from rules.reading.tokens import WORD, Line
from rules.reading.vocabulary import Heading, Label, Trait, Vocabulary

_DETAILS_COLUMN = re.compile(r"spec(iali?t(y|ies)|s?\.?)|details?", re.IGNORECASE)
_SLASHED = re.compile(
    r"(?<![\w/])([^\W\d]++(?: ?/ ?[^\W\d]++){1,12}+) ?: ?(\w++(?: ?/ ?\w++){1,12}+)"
)
_BRACKETED = re.compile(tokens.BRACKETED)
_RATING = re.compile(ratings.PATTERN)


def lines(text: str, vocabulary: Vocabulary) -> list[Line]:
    text = markup.stripped(_as_cells(text))
    rows = text.split("\n")
    if "\t" in text:
        rows = _left_to_right(rows, vocabulary)
    if _DETAILS_COLUMN.search(text):
        rows = _with_details_bracketed(rows)
    found = list(_side_by_side(_filled(rows), vocabulary))
    if all(line.after_gap for line in found[1:]):
        for line in found:
            line.after_gap = False
    marks.settle(found, text)
    return wrapping.unwrapped(found, vocabulary)


def _as_cells(text: str) -> str:
    """A text is CSV if its commas or semicolons leave ratings alone in their cells."""
    outside_brackets = _BRACKETED.sub("()", text).splitlines()

    def lone_ratings(delimiter: str) -> int:
        rows = [line.split(delimiter) for line in outside_brackets if delimiter in line]
        # A wrapped list may end with a rating whose name is on the next line.
        rows = [row[:-1] if len(row) > 2 and row[-1].startswith(" ") else row for row in rows]
        cells = (cell for row in rows for cell in row[1:])
        return sum(1 if cell.startswith(" ") else 3 for cell in cells if _is_lone_rating(cell))

    counts = {delimiter: lone_ratings(delimiter) for delimiter in "\t;,"}
    delimiter = max(counts, key=counts.__getitem__)
    if counts[delimiter] < 3 or delimiter == "\t":
        return re.sub(r'(?<![^\t\n])"([^"\t\n]*+)"(?![^\t\r\n])', r"\1", text)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    return "\n".join("\t".join(cell.replace("\t", " ").strip() for cell in row) for row in rows)


def _is_lone_rating(cell: str) -> bool:
    bare = cell.strip('" ')
    return ratings.is_rating(bare) or marks.is_letter_run(bare)


def _left_to_right(rows: list[str], vocabulary: Vocabulary) -> list[str]:
    """A grid is mirrored if its labels follow their text, and its traits their ratings."""
    grid = [row.strip().split("\t") for row in rows if "\t" in row.strip()]
    starting, ending = (_count_terms([row[at] for row in grid], vocabulary) for at in (0, -1))
    if all(ending[kind] > starting[kind] for kind in (Label, Trait)):
        return ["\t".join(reversed(row.split("\t"))) for row in rows]
    return rows


def _count_terms(cells: Sequence[str], vocabulary: Vocabulary) -> Counter[type]:
    return Counter(type(term) for cell in cells for term in vocabulary.meanings(cell) if term.group)


def _filled(rows: Sequence[str]) -> list[Line]:
    """Drop the blank rows. A rule under a heading, or between a table's rows, is one too."""
    filled, after_gap = [], False
    for row in rows:
        is_blank = not row.strip(" \t:-+=~,;")
        if not is_blank:
            filled.append(Line(row, [], after_gap))
        after_gap = is_blank
    return filled


def _with_details_bracketed(rows: Sequence[str]) -> list[str]:
    """What stands in a column headed Specialty reads as if it were in brackets."""
    columns: set[int] = set()
    width, done = 0, []
    for row in rows:
        cells = [cell.strip() for cell in row.split("\t")]
        headed = {at for at in range(1, len(cells)) if _DETAILS_COLUMN.fullmatch(cells[at])}
        if headed and any(cells[: min(headed)]) and not any(map(_is_lone_rating, cells)):
            columns, width = headed, len(cells)
            cells = ["" if at in columns else cell for at, cell in enumerate(cells)]
        elif len(cells) <= width and any(map(_is_lone_rating, cells)):
            cells = [_as_detail(cells, at) if at in columns else c for at, c in enumerate(cells)]
        done.append("\t".join(cells))
    return done


def _as_detail(cells: Sequence[str], at: int) -> str:
    """Between two ratings it is a trait's name, in another table further down."""
    beside = [*cells[at - 1 : at], *cells[at + 1 : at + 2]]
    is_name = len(beside) == 2 and ratings.is_rating(beside[1])
    is_name = is_name and (not beside[0] or ratings.is_rating(beside[0]))
    return f"({cells[at]})" if cells[at] and not is_name else cells[at]


def _side_by_side(rows: Sequence[Line], vocabulary: Vocabulary) -> Iterator[Line]:
    """Pair a row of names with the values under it, and `Int/Wits: 3/2` likewise; add tokens."""

    def unslashed(found: re.Match[str]) -> str:
        return _paired(found[1].split("/"), found[2].split("/"), vocabulary) or found[0]

    at = 0
    while at < len(rows):
        line, at = rows[at], at + 1
        text = _SLASHED.sub(unslashed, line.text) if "/" in line.text else line.text
        is_names = ("\t" in text or " " in text) and not _RATING.search(text)
        if is_names and at < len(rows):
            pairs = _paired(*_columns(text, rows[at].text), vocabulary)
            text, at = (pairs, at + 1) if pairs else (text, at)
        line.text = text.strip()
        line.tokens = tokens.split(line.text, vocabulary)
        yield line


def _columns(above: str, below: str) -> tuple[list[str], list[str]]:
    if "\t" in above and "\t" in below:
        pairs = list(zip_longest(above.split("\t"), below.split("\t"), fillvalue=""))
        return [name for name, _ in pairs], [value for _, value in pairs]
    for gap in (" {2,}", " +"):
        heads, cells = re.split(gap, above.strip()), re.split(gap, below.strip())
        if len(heads) == len(cells) > 1:
            return heads, cells
    return [], []


def _paired(heads: Sequence[str], cells: Sequence[str], vocabulary: Vocabulary) -> str:
    if len(heads) != len(cells):
        return ""
    pairs = [(head.strip(" :"), cell.strip()) for head, cell in zip(heads, cells, strict=True)]
    meanings = [vocabulary.meanings(_BRACKETED.sub("", head)) for head, _ in pairs if head]
    known = sum(bool(one[0].group) for one in meanings if one and not isinstance(one[0], Heading))
    if known < 2 or 3 * known <= 2 * len(meanings):
        return ""
    if any((cell and not head) or _names_something(cell, vocabulary) for head, cell in pairs):
        return ""
    return "\t".join(f"{head}: {cell}" for head, cell in pairs if head)


def _names_something(cell: str, vocabulary: Vocabulary) -> bool:
    """A term with no group is one that can be a value too, as a catalyst is."""
    line = Line(cell, tokens.split(cell, vocabulary))
    return any(
        token.group and line.kind(at + 1) is not WORD and line.kind(at - 1) is not WORD
        for at, token in enumerate(line.tokens[:2])
    )

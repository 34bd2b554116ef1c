"""A line as words, known terms, ratings, brackets and punctuation."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from rules.reading import ratings
from rules.reading.markup import QUOTED
from rules.reading.vocabulary import Heading, Label, Term, Vocabulary

LONGEST_TERM = 4
"""In words."""


class Kind(StrEnum):
    """One character each, so that a run of tokens has a shape that a pattern can match."""

    WORD = "w"
    TRAIT = "T"
    LABEL = "L"
    HEADING = "H"
    RATING = "3"
    BRACKET = "B"
    COLON = ":"
    COMMA = ","
    STOP = "."
    CELL = "|"


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    end: int
    meanings: Sequence[Term] = ()


def _brackets(depth: int) -> str:
    inner = f"|{_brackets(depth - 1)}" if depth else ""
    return rf"[(\[{{](?:{QUOTED}|[^()\[\]{{}}]{inner}){{0,2000}}+[)\]}}]"


BRACKET = _brackets(depth=2)
_TOKEN = re.compile(
    rf"(?P<RATING>{ratings.PATTERN})(?: (?i:dots?)\b(?: (?:of|in)\b)?)?"
    rf"|(?P<BRACKET>{BRACKET})"
    rf"|(?P<WORD>{QUOTED}|[^\W\d_]++(?:['’_-][^\W\d_]++)*+|[+%$£€])"
    r"|(?P<CELL> ?\t\s*| {2,}\s*)"
    r"|(?P<COLON>[:=–—→-])"
    r"|(?P<COMMA>[,;/&])"
    r"|(?P<STOP>[.!?])"
)


def of(line: str, vocabulary: Vocabulary) -> list[Token]:
    """Whatever is none of the kinds, such as an emoji, is decoration."""
    return list(_with_terms(list(_plain(line)), vocabulary))


def shape(tokens: Sequence[Token]) -> str:
    return "".join(token.kind for token in tokens)


def _plain(line: str) -> Iterator[Token]:
    last = None
    for found in _TOKEN.finditer(line):
        kind, text = Kind[found.lastgroup or ""], found[found.lastgroup or ""]
        if text.strip('"') != text and ratings.is_rating(text.strip('"')):
            kind, text = Kind.RATING, text.strip('"')
        elif kind is Kind.BRACKET and last is not Kind.RATING and ratings.is_rating(text[1:-1]):
            kind, text = Kind.RATING, text[1:-1].strip()
        elif text == "and" and last in {Kind.RATING, Kind.BRACKET, Kind.COMMA}:
            kind = Kind.COMMA
        last = kind
        yield Token(kind, text, *found.span())


def _with_terms(tokens: Sequence[Token], vocabulary: Vocabulary) -> Iterator[Token]:
    at = 0
    while at < len(tokens):
        token, length = _longest_term(tokens[at : at + LONGEST_TERM], vocabulary)
        yield token
        at += length


def _longest_term(ahead: Sequence[Token], vocabulary: Vocabulary) -> tuple[Token, int]:
    """The term that these tokens begin with, or else the first of them; and how many it takes."""
    run = list(takewhile(lambda token: token.text == "/" or _is_plain_word(token), ahead))
    for length in range(len(run), 0, -1):
        first, last = run[0], run[length - 1]
        text = " ".join(token.text for token in run[:length])
        if first.kind is last.kind is Kind.WORD and (known := vocabulary.meanings(text)):
            return Token(_kind(known[0]), text, first.start, last.end, known), length
    return ahead[0], 1


def _is_plain_word(token: Token) -> bool:
    return token.kind is Kind.WORD and token.text[-1].isalpha()


def _kind(term: Term) -> Kind:
    if isinstance(term, Heading):
        return Kind.HEADING
    return Kind.LABEL if isinstance(term, Label) else Kind.TRAIT

"""A line as words, known terms, ratings, brackets and punctuation."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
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
    at, kinds = 0, shape(tokens)
    while at < len(tokens):
        ahead = kinds[at : at + LONGEST_TERM]
        token, length = tokens[at], 1
        for words in range(len(ahead) - len(ahead.lstrip(Kind.WORD)), 0, -1):
            run = tokens[at : at + words]
            text = " ".join(word.text for word in run)
            if all(word.text[-1].isalpha() for word in run) and (
                known := vocabulary.meanings(text)
            ):
                token, length = Token(_kind(known[0]), text, token.start, run[-1].end, known), words
                break
        yield token
        at += length


def _kind(term: Term) -> Kind:
    if isinstance(term, Heading):
        return Kind.HEADING
    return Kind.LABEL if isinstance(term, Label) else Kind.TRAIT

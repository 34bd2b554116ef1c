"""Splits a line into words, known terms, ratings, brackets and punctuation."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

from rules import names
from rules.reading import ratings
from rules.reading.markup import QUOTED
from rules.reading.vocabulary import Heading, Label, Term, Vocabulary


class Kind(StrEnum):
    WORD = auto()
    TRAIT = auto()
    LABEL = auto()
    HEADING = auto()
    RATING = auto()
    BRACKET = auto()
    COLON = auto()  # or a dash, or an equals sign
    COMMA = auto()
    STOP = auto()
    CELL = auto()  # a tab, or several spaces
    BULLET = auto()  # one dot that starts a line, and may also be a rating
    EDGE = auto()  # what lies beyond either end of a line


WORD, TRAIT, LABEL, HEADING, RATING, BRACKET, COLON, COMMA, STOP, CELL, BULLET, EDGE = Kind
NAMES = frozenset({WORD, TRAIT, LABEL, HEADING})


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str
    """Without the brackets, if it has any."""
    start: int
    end: int
    meanings: tuple[Term, ...] = ()

    @property
    def group(self) -> str:
        return self.meanings[0].group if self.meanings else ""


@dataclass(slots=True)
class Line:
    text: str
    tokens: list[Token]
    after_gap: bool = False

    def kind(self, at: int) -> Kind:
        return self.tokens[at].kind if 0 <= at < len(self.tokens) else EDGE

    def kinds(self) -> list[Kind]:
        return [token.kind for token in self.tokens]

    def has(self, at: int, *kinds: Kind) -> bool:
        """Whether the tokens from this position on are of these kinds, in order."""
        return tuple([token.kind for token in self.tokens[at : at + len(kinds)]]) == kinds

    def ends_with(self, *kinds: Kind) -> bool:
        return self.has(max(0, len(self.tokens) - len(kinds)), *kinds)


def _brackets(depth: int) -> str:
    inner = f"|{_brackets(depth - 1)}" if depth else ""
    return rf"[(\[{{](?:{QUOTED}|[^()\[\]{{}}]{inner}){{0,2000}}+[)\]}}]"


BRACKETED = _brackets(depth=2)
_DOTS_OF = r"(?: (?i:dots?)\b(?: (?:of|in)\b)?)?"
_TOKEN = re.compile(
    r"(?:, ?)?(?P<spent>\d{1,3} (?i:spent|used)\b)"
    rf"|(?P<rating>{ratings.PATTERN}){_DOTS_OF}"
    rf"|(?P<word>[^\W\d_]++(?:['’_-][^\W\d_]++)*+|{QUOTED}|[+%$£€])"
    rf"|(?P<bracket>{BRACKETED})"
    r"|(?P<cell> ?\t\s*| {2,}\s*)"
    r"|(?P<colon>[:=–—→-])"
    r"|(?P<comma>[,;/&])"
    r"|(?P<stop>[.!?])"
)
_KINDS = {kind.value: kind for kind in Kind} | {"spent": BRACKET}
_TERM_KINDS: dict[type, Kind] = {Heading: HEADING, Label: LABEL}
_ENCLOSED_RATING = re.compile(rf'[(\[{{"] *({ratings.PATTERN}){_DOTS_OF} *[)\]}}"]')


def split(text: str, vocabulary: Vocabulary) -> list[Token]:
    """Return a line's tokens. Anything else in it, such as an emoji, is decoration."""
    tokens = []
    last = EDGE
    for found in _TOKEN.finditer(text):
        group = found.lastgroup or ""
        kind, content = _KINDS[group], found[group]
        if content[0] in '([{"':
            if rating := _ENCLOSED_RATING.fullmatch(content):
                kind, content = RATING, rating[1]
            elif kind is BRACKET:
                content = content[1:-1].replace("\t", ", ").strip()
        elif content == "and" and last in (RATING, BRACKET, COMMA):
            kind = COMMA
        last = kind
        tokens.append(Token(kind, content, found.start(), found.end()))
    return _with_terms(tokens, vocabulary)


def _with_terms(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """Return the tokens, with the words of the longest term at each place made into one."""
    merged, resume_at = [], 0
    for start, first in enumerate(tokens):
        if start < resume_at:
            continue
        merged.append(first)
        at, letters = start, ""
        while at < len(tokens) and tokens[at].kind is WORD and tokens[at].text[-1].isalpha():
            letters += names.squash(tokens[at].text)
            at += 1
            if known := vocabulary.by_letters.get(letters):
                words = " ".join([word.text for word in tokens[start:at]])
                kind = _TERM_KINDS.get(type(known[0]), TRAIT)
                merged[-1] = Token(kind, words, first.start, tokens[at - 1].end, known)
                resume_at = at
            if letters not in vocabulary.prefixes:
                break
            if at < len(tokens) and tokens[at].text == "/":
                at += 1
    return merged

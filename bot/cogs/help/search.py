"""Finds pages by the words that people type."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto

from bot.cogs.help.page import Page
from rules import names

_FILLER = re.compile(
    r"a|an|the|i|me|my|we|our|you|your|it|its|is|are|be|do|does|can|how|what|where|when|why|who"
    r"|to|of|for|in|on|at|and|or|with|as|by|that|this|s|please|want|get|work|works|command"
)
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")
_DOUBLED = re.compile(r"(?<=\w{2})(\w)\1$")

_SAME_VERBS = {
    "add": "create make new",
    "set": "change edit modify update adjust",
    "show": "see view look display",
    "remove": "delete",
}
_VERBS = {other: verb for verb, others in _SAME_VERBS.items() for other in (verb, *others.split())}
_VERB_WORTH = 0.3
"""Such a verb says less than its object does."""

# What a word counts for, by where a page has it.
_IN_TITLE, _ALONE, _IN_PHRASE, _IN_SUMMARY, _IN_DETAIL = 4.0, 3.0, 2.0, 1.5, 0.5
_SHORTEST_GUESS = 4


class Fit(Enum):
    """How well the first page answers."""

    WHOLLY = auto()
    PARTLY = auto()
    """It is about some of the words."""
    BARELY = auto()
    """It only mentions them, or is spelt like them."""


@dataclass(frozen=True)
class Found:
    pages: Sequence[Page]
    """The best first."""
    fit: Fit


def terms(text: str) -> tuple[str, ...]:
    """The words that matter, cut so that roll, rolls and rolling agree."""
    words = re.findall(r"\d+|[^\W\d_]+", names.key(text))
    telling = [word for word in words if not _FILLER.fullmatch(word)] or words
    return tuple(_VERBS.get(word) or _stem(word) for word in telling)


def _stem(word: str) -> str:
    stem = _ENDING.sub("", names.squash(word))
    return _VERBS.get(stem) or _DOUBLED.sub(r"\1", stem)


class _Entry:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.title = frozenset(terms(page.title))
        self.spellings = set(map(names.squash, page.words))
        self.phrases = {frozenset(terms(phrase)) for phrase in page.words}
        self.weights = dict.fromkeys(terms(page.detail), _IN_DETAIL)
        self.weights |= dict.fromkeys(terms(page.summary), _IN_SUMMARY)
        for phrase in sorted(self.phrases, key=len, reverse=True):
            self.weights |= dict.fromkeys(phrase, _IN_PHRASE if len(phrase) > 1 else _ALONE)
        self.weights |= dict.fromkeys(self.title, _IN_TITLE)

    def fit(self, wanted: frozenset[str]) -> Fit:
        about = {term for term in wanted if self.weights.get(term, 0) >= _IN_SUMMARY}
        if about == wanted:
            return Fit.WHOLLY
        return Fit.PARTLY if about - _SAME_VERBS.keys() else Fit.BARELY


class Index:
    """Of pages that fit equally well, the one given first wins."""

    def __init__(self, pages: Iterable[Page]) -> None:
        self._entries = [_Entry(page) for page in pages]
        counts = Counter(term for entry in self._entries for term in entry.weights)
        self._rarity = {term: math.log(1 + len(self._entries) / n) for term, n in counts.items()}
        for verb in _SAME_VERBS.keys() & self._rarity.keys():
            self._rarity[verb] *= _VERB_WORTH
        self._headwords = sorted(
            {term for one in self._entries for term, n in one.weights.items() if n >= _IN_PHRASE}
        )

    def find(self, typed: str) -> Found:
        wanted = frozenset(map(self._known, terms(typed)))
        letters = names.squash(typed)
        ranked = sorted(
            (entry for entry in self._entries if wanted & entry.weights.keys()),
            key=lambda entry: self._rank(entry, letters, wanted),
            reverse=True,
        )
        pages = [entry.page for entry in ranked]
        if named := self.named(typed):
            return Found([named, *(page for page in pages if page != named)], Fit.WHOLLY)
        if not ranked:
            return Found(self._spelt_like(typed), Fit.BARELY)
        return Found(pages, ranked[0].fit(wanted))

    def named(self, typed: str) -> Page | None:
        """A slash asks for the command, where a rule has the same name."""
        letters = names.squash(typed)
        pages = [one.page for one in self._entries if names.squash(one.page.title) == letters]
        return min(
            pages, key=lambda page: page.title.startswith("/") != ("/" in typed), default=None
        )

    def begun(self, typed: str) -> list[Page]:
        """The pages whose title starts so, and then those with such a word."""
        start, pages = names.squash(typed), [entry.page for entry in self._entries]
        return [
            *(page for page in pages if names.squash(page.title).startswith(start)),
            *(page for page in pages if any(names.squash(w).startswith(start) for w in page.words)),
        ]

    def _known(self, term: str) -> str:
        """The term itself, or else the one that it begins or misspells."""
        if term in self._rarity or len(term) < _SHORTEST_GUESS:
            return term
        begun = [word for word in self._headwords if word.startswith(term)]
        alike = [word for word in self._headwords if word[0] == term[0]]
        return next(iter(begun or get_close_matches(term, alike, n=1, cutoff=0.8)), term)

    def _rank(self, entry: _Entry, letters: str, wanted: frozenset[str]) -> tuple[float, ...]:
        shared = sorted(wanted & entry.weights.keys())
        score = sum(entry.weights[term] * self._rarity[term] for term in shared)
        is_listed = letters in entry.spellings
        return is_listed, wanted == entry.title, wanted in entry.phrases, score, -len(entry.title)

    def _spelt_like(self, typed: str) -> list[Page]:
        pages = {
            names.squash(name): one.page
            for one in reversed(self._entries)
            for name in (one.page.title, *one.page.words)
        }
        nearest = get_close_matches(names.squash(typed), pages, n=5, cutoff=0.6)
        return list({pages[name].title: pages[name] for name in nearest}.values())

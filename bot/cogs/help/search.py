"""Finds pages by the words that people type."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from bot.cogs.help import vocabulary
from bot.cogs.help.page import Page
from bot.cogs.help.vocabulary import PLAIN_VERBS, SYNONYMS, is_one_slip, stem, stems
from rules import names

# What a word counts for, by where a page has it. A title or a phrase is whole if all was typed.
_WHOLE_TITLE = 4.0
_WHOLE_PHRASE = 3.5
_IN_TITLE = 2.5
_IN_SUMMARY = 1.5
_IN_PHRASE = 1.5
_IN_DETAIL = 0.5

_SYNONYM_WORTH = 0.8
_PLAIN_WORD_WORTH = 0.4
_DOUBT = 3.6
"""What a word counts against a page that is not about it."""

# How many letters a word needs before Igor guesses at it.
_SHORTEST_START = 3
_SHORTEST_SLIP = 5
_SHORTEST_TWO_SLIPS = 8


@dataclass(frozen=True)
class Found:
    pages: Sequence[Page]
    """The best first."""
    is_answer: bool
    """If not, the pages are only the nearest."""


@dataclass(frozen=True)
class _Term:
    """One word of a question."""

    stem: str
    meanings: frozenset[str]
    """The stem and its synonyms."""
    importance: float


def _meant(terms: Sequence[_Term]) -> set[str]:
    return set().union(*(term.meanings for term in terms))


class _Entry:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.title = stems(page.title)
        self.letters = names.squash(page.title)
        self.spellings = set(map(names.squash, page.words))
        self.phrases = set(map(stems, page.words))
        self.weights: dict[str, float] = dict.fromkeys(stems(page.detail), _IN_DETAIL)
        self.weights |= dict.fromkeys(stems(" ".join(page.words)), _IN_PHRASE)
        self.weights |= dict.fromkeys(stems(page.summary), _IN_SUMMARY)
        self.weights |= dict.fromkeys(self.title, _IN_TITLE)

    def strengths(self, terms: Sequence[_Term]) -> dict[_Term, float]:
        """How much the page is about each word."""
        meant = _meant(terms)
        whole: dict[str, float] = {
            one: _WHOLE_PHRASE for phrase in self.phrases if phrase <= meant for one in phrase
        }
        if self.title <= meant:
            whole |= dict.fromkeys(self.title, _WHOLE_TITLE)
        weights = self.weights | whole
        strengths: dict[_Term, float] = dict.fromkeys(terms, 0)
        for term in terms:
            for word in term.meanings & weights.keys():
                worth = 1 if word == term.stem else _SYNONYM_WORTH
                strengths[term] = max(strengths[term], worth * weights[word])
        return strengths

    def rank(self, letters: str, terms: Sequence[_Term]) -> tuple[float, ...]:
        typed = frozenset(term.stem for term in terms)
        score = sum(term.importance * n for term, n in self.strengths(terms).items())
        is_listed = letters in self.spellings
        return is_listed, typed == self.title, typed in self.phrases, score, -len(self.title)

    def answers(self, terms: Sequence[_Term]) -> bool:
        """The words that the page is about outweigh those that it lacks or only mentions."""
        strengths = self.strengths(terms).items()
        if sum(n for _, n in strengths) <= _IN_SUMMARY:
            return False
        doubt = sum(term.importance * _DOUBT * max(1 - n, 0) for term, n in strengths)
        return sum(term.importance * n for term, n in strengths) > doubt


class Index:
    """Of pages that fit equally well, the one given first wins."""

    def __init__(self, pages: Iterable[Page]) -> None:
        self._entries = [_Entry(page) for page in pages]
        self._pages_with = Counter(word for entry in self._entries for word in entry.weights)
        headings = (text for one in self._entries for text in (one.page.title, *one.page.words))
        self._headwords = dict.fromkeys(vocabulary.words(" ".join(headings)))
        self._only_in_prose = self._pages_with.keys() - map(stem, self._headwords) - SYNONYMS.keys()

    def find(self, typed: str) -> Found:
        terms, letters = self._terms(typed), names.squash(typed)
        meant = _meant(terms)
        possible = (
            entry
            for entry in self._entries
            if letters in entry.spellings or not meant.isdisjoint(entry.weights)
        )
        ranked = sorted(possible, key=lambda entry: entry.rank(letters, terms), reverse=True)
        pages = [entry.page for entry in ranked]
        if named := self.named(typed):
            return Found([named, *(page for page in pages if page != named)], is_answer=True)
        if not ranked:
            return Found(self._spelt_like(typed), is_answer=False)
        return Found(pages, letters in ranked[0].spellings or ranked[0].answers(terms))

    def named(self, typed: str) -> Page | None:
        """A slash asks for the command, where a rule has the same name."""
        letters = names.squash(typed)
        pages = [one.page for one in self._entries if one.letters == letters]
        return min(
            pages, key=lambda page: page.title.startswith("/") != ("/" in typed), default=None
        )

    def begun(self, typed: str) -> list[Page]:
        """The pages whose title starts so, and then those with such a word."""
        start, entries = names.squash(typed), self._entries
        return [
            *(one.page for one in entries if one.letters.startswith(start)),
            *(one.page for one in entries if any(word.startswith(start) for word in one.spellings)),
        ]

    def _terms(self, typed: str) -> list[_Term]:
        words = vocabulary.telling(list(self._joined(vocabulary.words(typed))))
        known = dict.fromkeys(stem(self._corrected(word)) for word in dict.fromkeys(words))
        return [self._term(one) for one in known]

    def _joined(self, words: list[str]) -> Iterator[str]:
        """Back up is backup, and will power is willpower."""
        while words:
            length = 2 if "".join(words[:2]) in self._headwords else 1
            yield "".join(words[:length])
            words = words[length:]

    def _corrected(self, word: str) -> str:
        """The word itself, or else the one that it begins or misspells."""
        if stem(word) in self._pages_with or stem(word) in SYNONYMS or len(word) < _SHORTEST_START:
            return word
        alike = [one for one in self._headwords if one[0] == word[0]]
        guesses = [one for one in alike if one.startswith(word)]
        if len(word) >= _SHORTEST_SLIP:
            guesses += [one for one in alike if is_one_slip(word, one)]
            guesses += [one for one in alike if is_one_slip(stem(word), stem(one))]
        if len(word) >= _SHORTEST_TWO_SLIPS:
            guesses += get_close_matches(word, alike, cutoff=0.8)
        return next(iter(guesses), word)

    def _term(self, word: str) -> _Term:
        """A rare word says more, and one that no page has says that the question is elsewhere."""
        meanings = SYNONYMS.get(word, frozenset([word]))
        pages = max(self._pages_with[one] for one in meanings)
        rarity = math.log(1 + len(self._entries) / max(pages, 1))
        is_plain = word in PLAIN_VERBS or word in self._only_in_prose or word.isdigit()
        return _Term(word, meanings, rarity * _PLAIN_WORD_WORTH if is_plain else rarity)

    def _spelt_like(self, typed: str) -> list[Page]:
        pages = {
            names.squash(name): one.page
            for one in reversed(self._entries)
            for name in (one.page.title, *one.page.words)
        }
        nearest = get_close_matches(names.squash(typed), pages, n=5, cutoff=0.7)
        return list({pages[name].title: pages[name] for name in nearest}.values())

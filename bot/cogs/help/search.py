"""Finds pages by the words that people type. Tantivy ranks them, with BM25."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

import tantivy
from tantivy import Occur, Query

from bot.cogs.help import vocabulary
from bot.cogs.help.page import Page
from bot.cogs.help.vocabulary import PLAIN_VERBS, stems
from rules import names

# Tuned on tests/bot/cogs/help/words.py.
_FIELDS = {"title": 0.6, "heading": 0.6, "text": 0.8}
_WHOLE_PHRASE = 2.0
_SYNONYM = 0.6
_PLAIN_VERB = 0.8
_ENOUGH = 0.25
"""The share of a question that a page must have, to be its answer."""

_SHORTEST_SLIP = 5
_MOST_WORDS = 20
_WRITER_BYTES = 15_000_000  # the least that Tantivy accepts


@dataclass(frozen=True)
class Found:
    pages: Sequence[Page]
    """The best first."""
    is_answer: bool
    """If not, the pages are only the nearest."""


def _any(queries: Iterable[Query]) -> Query:
    return Query.boolean_query([(Occur.Should, query) for query in queries])


def _phrases(page: Page) -> dict[frozenset[str], str]:
    """The stems of its title and of each search phrase, with the one token that stands for them."""
    stemmed = (frozenset(stems(phrase)) for phrase in (page.title, *page.words))
    return {phrase: "+".join(sorted(phrase)) for phrase in stemmed if phrase}


def _heading(page: Page) -> list[str]:
    return stems(" ".join([page.title, page.summary, *page.words]))


def _document(page: Page) -> tantivy.Document:
    heading = _heading(page)
    return tantivy.Document(
        title=stems(page.title),
        heading=list(set(heading)),
        text=heading + stems(page.detail),
        phrase=list(_phrases(page).values()),
    )


class Index:
    """Of pages that fit equally well, the one given first wins."""

    def __init__(self, pages: Sequence[Page], synonyms: Iterable[str]) -> None:
        self._pages = pages
        self._synonyms = vocabulary.synonyms(synonyms)
        self._titles = [(names.squash(page.title), page) for page in pages]
        self._title_words = [
            (word, page) for page in pages for word in vocabulary.words(page.title)
        ]
        self._listed = [(names.squash(words), page) for page in pages for words in page.words]
        self._phrases = {key: token for page in pages for key, token in _phrases(page).items()}
        headings = " ".join(text for page in pages for text in (page.title, *page.words))
        self._headwords = dict.fromkeys(vocabulary.words(headings))

        builder = tantivy.SchemaBuilder()
        for field in *_FIELDS, "phrase":
            builder.add_text_field(field, tokenizer_name="raw", index_option="freq")
        self._schema = builder.build()
        index = tantivy.Index(self._schema)
        # One thread writes one segment, so a document's number is its page's.
        with index.writer(_WRITER_BYTES, num_threads=1) as writer:
            for page in pages:
                writer.add_document(_document(page))
        index.reload()
        self._searcher = index.searcher()

    def find(self, typed: str) -> Found:
        terms, letters = self._terms(typed), names.squash(typed)
        ranked = [self._pages[at.doc] for _, at in self._searcher.search(self._query(terms)).hits]
        exact = [page for words, page in self._listed if words == letters]
        if named := self.named(typed):
            exact.insert(0, named)
        pages = list({page.title: page for page in (*exact, *ranked)}.values())
        return Found(pages, bool(exact or (ranked and self._answers(ranked[0], terms))))

    def named(self, typed: str) -> Page | None:
        """A slash asks for the command, where a rule has the same name."""
        letters = names.squash(typed)
        pages = [page for title, page in self._titles if title == letters]
        return min(
            pages, key=lambda page: page.title.startswith("/") != ("/" in typed), default=None
        )

    def begun(self, typed: str) -> list[Page]:
        """The pages whose title starts so, and then those with such a word."""
        start = names.squash(typed)
        known = (*self._titles, *self._title_words, *self._listed)
        return [page for name, page in known if name.startswith(start)]

    def _terms(self, typed: str) -> list[str]:
        words = self._joined(vocabulary.words(typed)[:_MOST_WORDS])
        return list(dict.fromkeys(stems(" ".join(map(self._corrected, words)))))

    def _joined(self, words: list[str]) -> Iterator[str]:
        """Back up is backup, and will power is willpower."""
        while words:
            length = 2 if "".join(words[:2]) in self._headwords else 1
            yield "".join(words[:length])
            words = words[length:]

    def _corrected(self, word: str) -> str:
        """The word itself, or else the one that it misspells."""
        if len(word) < _SHORTEST_SLIP or all(map(self._pages_with, stems(word))):
            return word
        alike = [
            one for one in self._headwords if one[0] == word[0] and abs(len(one) - len(word)) < 2
        ]
        return next(iter(get_close_matches(word, alike, n=1, cutoff=0.8)), word)

    def _query(self, terms: Sequence[str]) -> Query:
        """Each term counts once, by its best synonym, and so does the best phrase typed whole."""
        worth = {one: _SYNONYM for term in terms for one in self._meanings(term)}
        worth |= dict.fromkeys(terms, 1)
        words = (
            Query.disjunction_max_query(
                [self._word(one, worth[one]) for one in self._meanings(term)]
            )
            for term in terms
        )
        typed = set(worth)
        phrases = [
            Query.const_score_query(
                Query.term_query(self._schema, "phrase", token, "freq"),
                _WHOLE_PHRASE
                * len(phrase)
                * sum(worth[one] * self._importance(one) for one in phrase)
                / len(terms),
            )
            for phrase, token in self._phrases.items()
            if phrase <= typed
        ]
        return _any([*words, Query.disjunction_max_query(phrases)])

    def _word(self, term: str, worth: float) -> Query:
        worth *= _PLAIN_VERB if term in PLAIN_VERBS else 1
        return _any(
            Query.boost_query(Query.term_query(self._schema, field, term, "freq"), worth * weight)
            for field, weight in _FIELDS.items()
        )

    def _answers(self, page: Page, terms: Sequence[str]) -> bool:
        """It mentions every term, or is about enough of them."""
        heading = set(_heading(page))
        text = heading.union(stems(page.detail))
        about = sum(self._importance(term) for term in terms if self._meanings(term) & heading)
        return text >= set(terms) or about > _ENOUGH * sum(map(self._importance, terms))

    def _importance(self, term: str) -> float:
        """A rare word says more, and one that no page has says that the question is elsewhere."""
        rarity = math.log(1 + len(self._pages) / max(self._pages_with(term), 1))
        return rarity * _PLAIN_VERB if term in PLAIN_VERBS else rarity

    def _pages_with(self, term: str) -> int:
        return max(self._searcher.doc_freq("text", one) for one in self._meanings(term))

    def _meanings(self, term: str) -> set[str]:
        return self._synonyms.get(term, {term})

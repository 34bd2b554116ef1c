"""Pairs each name with its rating, and tells a list of traits from prose."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import takewhile

from rules.reading import ratings
from rules.reading.tokens import (
    BRACKET,
    BULLET,
    CELL,
    COLON,
    COMMA,
    HEADING,
    NAMES,
    RATING,
    STOP,
    TRAIT,
    WORD,
    Kind,
    Line,
    Token,
)
from rules.reading.vocabulary import Trait

LONGEST_NAME = 6
"""In words."""
_RATED_WORD = re.compile(rf"[^\W\d] +[\d{ratings.FULL}]")


class Order(Enum):
    NAME_FIRST = auto()
    RATING_FIRST = auto()


@dataclass(slots=True)
class Phrase:
    """A heading, or some words with the ratings and brackets beside them."""

    start: int
    end: int
    separator: Kind | None = None
    """STOP if it starts a sentence or a cell, and COMMA if it starts a clause."""
    words: list[Token] = field(default_factory=list)
    ratings: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    is_heading: bool = False
    is_aside: bool = False
    """Whether a dash sets it off, as in `Resources 2 - an inheritance`."""
    has_colon: bool = False
    """Whether there is one between its words."""
    is_doubtful: bool = False
    """Whether it has several names and ratings, which could be paired either way."""

    def add(self, token: Token) -> None:
        self.end = token.end
        if token.kind in NAMES:
            self.words.append(token)
        elif token.kind is not BRACKET:
            self.ratings.append(token.text)
        elif token.text:
            self.details.append(token.text)

    @property
    def is_prose(self) -> bool:
        """Whether its words are neither a known trait, nor short and capitalised like a name."""
        if self.is_heading or not self.words or (self.is_aside and not self.ratings):
            return False
        first, last = self.words[0], self.words[-1]
        if first is last and (first.kind is TRAIT or first.text.startswith('"')):
            return False
        is_short = len(self.words) <= 2 and bool(self.ratings) and self.start == first.start
        is_titled = first.text[0].isupper() and last.text[0].isupper()
        return not (is_short or (is_titled and len(self.words) <= LONGEST_NAME))

    @property
    def is_about_another(self) -> bool:
        """Whether traits follow other words, as in `Rival: Brawl 4` or `Requires Dex 3`."""
        if len(self.words) < 2 or self.is_heading:
            return False
        first, last = self.words[0], self.words[-1]
        if first.kind is TRAIT and (self.is_doubtful or not is_core(first)):
            return False
        is_labelled = self.has_colon and first.kind is not TRAIT
        return is_core(last) or (is_labelled and (last.kind is TRAIT or not self.ratings))


@dataclass(slots=True)
class Run:
    """The tokens from one comma, stop or heading to the next."""

    tokens: list[Token]
    separator: Kind | None
    is_heading: bool = False
    after_heading: Kind | None = None
    """The kind of token that ends the heading before it."""

    def ends(self) -> tuple[list[Token], Token | None]:
        """Return its names and ratings, and apart from them a first one that may be no rating."""
        found = [token for token in self.tokens if token.kind not in (CELL, COLON, BRACKET)]
        if found and (found[0].kind is BULLET or (self.after_heading and found[0].text.isdigit())):
            return found[1:], found[0]
        return found, None


class Pairing:
    """Pairs names with ratings. A line that could run either way follows the rest of the sheet."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._by_group: dict[str, set[Order]] = defaultdict(set)
        self._of_core_traits: set[Order] = set()
        # What follows an unknown word may be prose, which shows nothing.
        rated = (line for line in lines if RATING in line.kinds() and TRAIT in line.kinds())
        for run in (run for line in rated for run in takewhile(_is_known, _runs(line.tokens))):
            found, spare = run.ends()
            kinds = [token.kind for token in found]
            if set(kinds) != {TRAIT, RATING}:
                continue
            if spare and spare.kind is RATING and is_core(found[-1]):
                self._of_core_traits.add(Order.RATING_FIRST)
            if kinds[0] not in (kinds[1], kinds[-1]):
                trait = found[kinds.index(TRAIT)]
                order = Order.RATING_FIRST if kinds[0] is RATING else Order.NAME_FIRST
                self._by_group[trait.group].add(order)
                self._of_core_traits.update([order] if is_core(trait) else [])

    def sentences(self, tokens: Sequence[Token]) -> list[list[list[Phrase]]]:
        """Return each sentence or cell as its clauses, and each clause as its phrases."""
        sentences: list[list[list[Phrase]]] = []
        for run in _runs(tokens):
            for phrase in self._phrases(run):
                if phrase.separator is STOP or not sentences:
                    sentences.append([[phrase]])
                elif phrase.separator is COMMA:
                    sentences[-1].append([phrase])
                else:
                    sentences[-1][-1].append(phrase)
        return sentences

    def _phrases(self, run: Run) -> list[Phrase]:
        found, spare = run.ends()
        order = None if run.is_heading else self._order(run, found, spare)
        if spare and order is Order.NAME_FIRST:
            return _paired([token for token in run.tokens if token is not spare], run, order)
        if order:
            return _paired(run.tokens, run, order)
        whole = Phrase(run.tokens[0].start, run.tokens[-1].end, run.separator)
        whole.words = [token for token in found if token.kind in NAMES]
        whole.is_heading, whole.is_doubtful = run.is_heading, not run.is_heading
        return [whole]

    def _order(self, run: Run, found: list[Token], spare: Token | None) -> Order | None:
        """Return which way the run goes, or None if that is in doubt."""
        words = [token for token in found if token.kind is not RATING]
        is_rated = len(words) < len(found)
        if not words or not (is_rated or spare):
            return Order.NAME_FIRST
        starts_rated, ends_rated = found[0].kind is RATING, found[-1].kind is RATING
        traits = [word for word in words if word.kind is TRAIT]
        seen = self._by_group[traits[0].group] if traits else set()
        if (starts_rated and ends_rated) or (len(traits) > 1 and len(seen) > 1):
            return None
        # Where ratings come first, this may be the middle of a wrapped list.
        is_wrappable = len(traits) > 1 and all(token.kind is not CELL for token in run.tokens)
        if is_wrappable and ends_rated and Order.RATING_FIRST in self._of_core_traits:
            return None
        if starts_rated or ends_rated:
            return Order.RATING_FIRST if starts_rated else Order.NAME_FIRST
        if spare:
            return self._order_after(spare, run, seen, is_rated=is_rated)
        if len(seen) == 1 and len(self._of_core_traits) < 2:
            return next(iter(seen))
        line = Line("", run.tokens)
        leans_right = any(line.has(at, CELL, RATING, TRAIT) for at in range(len(run.tokens)))
        is_introduced = words[0].kind is not TRAIT and words[-1].kind is TRAIT
        in_doubt = leans_right or is_introduced or Order.RATING_FIRST in self._of_core_traits
        return None if in_doubt else Order.NAME_FIRST

    def _order_after(
        self, spare: Token, run: Run, seen: set[Order], *, is_rated: bool
    ) -> Order | None:
        """Decide a run that starts with a bullet or a heading's number, or else with a rating."""
        usual = seen or self._of_core_traits
        if run.after_heading is COLON and Order.NAME_FIRST not in usual:
            return Order.RATING_FIRST
        if spare.kind is BULLET and not is_rated and Order.RATING_FIRST not in usual:
            return Order.NAME_FIRST
        if spare.kind is BULLET and usual == {Order.RATING_FIRST}:
            return Order.RATING_FIRST
        is_settled = seen == {Order.RATING_FIRST} or (len(seen) == 1 and is_rated)
        return next(iter(seen)) if is_settled else None


def _is_known(run: Run) -> bool:
    return all(token.kind is not WORD for token in run.tokens)


def is_core(word: Token) -> bool:
    """Whether it names a trait that every sheet has a place for, such as a Skill."""
    return word.kind is TRAIT and trait_of(word).core


def trait_of(word: Token, group: str = "") -> Trait:
    """Return the trait that a word names. Where it could be two, that of this group wins."""
    traits = [term for term in word.meanings if isinstance(term, Trait)]
    return next((trait for trait in traits if trait.group == group), traits[0])


def _runs(tokens: Sequence[Token]) -> Iterator[Run]:
    line, run, at = Line("", list(tokens)), Run([], STOP), 0
    has_heading = HEADING in line.kinds()
    while at < len(tokens):
        token, end = tokens[at], at + 1
        if has_heading and (heading_end := _end_of_heading(line, at)):
            separator = STOP if line.kind(at - 1) is CELL else run.separator
            yield from [run] if run.tokens else []
            yield Run(line.tokens[at:heading_end], separator, is_heading=True)
            run, end = Run([], None, after_heading=line.kind(heading_end - 1)), heading_end
        elif token.kind not in (COMMA, STOP):
            run.tokens.append(token)
        elif not _is_before_its_rating(line, at):
            yield from [run] if run.tokens else []
            run = Run([], token.kind)
        at = end
    yield from [run] if run.tokens else []


def _is_before_its_rating(line: Line, at: int) -> bool:
    """Whether this is the stop of `Int. 3`, or the comma of `D12, D6`."""
    after = at + 2 if line.kind(at + 1) is COLON else at + 1
    if line.kind(after) is not RATING:
        return False
    if line.kind(at) is COMMA:
        return line.kind(at - 1) in (RATING, BRACKET) and line.kind(after + 1) not in NAMES
    if line.kind(at - 1) is not TRAIT or line.kind(after + 1) is WORD:
        return False
    word = line.tokens[at - 1]
    return len(word.text) < len(word.meanings[0].name) or line.kind(after + 1) not in NAMES


def _end_of_heading(line: Line, start: int) -> int | None:
    """Return where a heading that starts here ends: `Mental (-3)`, `Skills (11):`, `My skills:`."""
    if line.kind(start) not in (WORD, HEADING) or line.kind(start - 1) is WORD:
        return None
    at = start
    while line.kind(at) in (WORD, HEADING) and at < start + LONGEST_NAME:
        at += 1
    kinds = [token.kind for token in line.tokens[start:at]]
    if HEADING not in kinds or kinds.count(WORD) > 2:
        return None
    if kinds[-1] is WORD and line.has(at, COLON, RATING):
        return None
    for _ in range(2):
        if line.kind(at) is COLON and _is_note_on_heading(line, at + 1):
            at += 1
        if _is_note_on_heading(line, at):
            at += 1
    if line.kind(at) is COLON:
        return at + 1
    return at if WORD not in kinds else None


def _is_note_on_heading(line: Line, at: int) -> bool:
    """Whether this is a heading's penalty, its points or a remark, and so no trait's rating."""
    if line.kind(at) is BRACKET:
        return not _RATED_WORD.search(line.tokens[at].text)
    if line.kind(at) is not RATING or not (text := line.tokens[at].text)[-1].isdigit():
        return False
    leads_name = line.kind(at + 1) in (WORD, TRAIT, CELL) or line.has(at + 1, COLON, TRAIT)
    is_before_colon = line.kind(at + 1) is COLON and line.tokens[at + 1].text == ":"
    return text[0] in "+-" or text.count("/") > 1 or is_before_colon or not leads_name


def _paired(tokens: Sequence[Token], run: Run, order: Order) -> list[Phrase]:
    phrases: list[Phrase] = []
    after_cell, colon = False, ""
    for at, token in enumerate(tokens):
        if token.kind is CELL:
            after_cell = True
        elif token.kind is COLON:
            colon = token.text
        else:
            if colon == ":" and token.kind is TRAIT and phrases:
                # In `Occult: Science: 2` the first is blank. In `Pre: Dex 3` it is a label.
                has_own = at + 1 < len(tokens) and tokens[at + 1].kind is COLON
                colon = "" if has_own and phrases[-1].words[-1:] != [] else colon
            if not phrases or _starts_phrase(token, phrases[-1], order, colon, after_cell):
                separator = STOP if after_cell else None if phrases else run.separator
                phrases.append(Phrase(token.start, token.end, separator, is_aside=bool(colon)))
            elif colon and token.kind in NAMES and phrases[-1].words:
                phrases[-1].has_colon = True
            phrases[-1].add(token)
            after_cell, colon = False, ""
    return phrases


def _starts_phrase(token: Token, last: Phrase, order: Order, colon: str, after_cell: bool) -> bool:
    if token.kind is RATING:
        return order is Order.RATING_FIRST and bool(last.words)
    if token.kind is BRACKET or (order is Order.RATING_FIRST and not last.words):
        return False
    if last.details or not last.words or (last.ratings and order is Order.NAME_FIRST):
        return True
    follows_trait = len(last.words) == 1 and last.words[0].kind is TRAIT
    if after_cell:
        return follows_trait or colon != ":"
    if follows_trait and token.kind is TRAIT:
        return colon != ":" and (not colon or is_core(last.words[0]))
    return bool(last.ratings) and colon not in ("", ":")

"""Pairs each name with its rating, and tells a list of traits from prose."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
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
_PAUSES = frozenset({COMMA, STOP})
_SPACERS = frozenset({CELL, COLON, BRACKET})
_RATED_WORD = re.compile(rf"[^\W\d] +[\d{ratings.FULL}]")


class Order(StrEnum):
    NAME_FIRST = auto()
    RATING_FIRST = auto()


@dataclass(slots=True)
class Phrase:
    """A heading, or some words with the ratings and brackets beside them."""

    start: int
    end: int
    separator: Kind | None
    """STOP if it starts a sentence or a cell, and COMMA if it starts a clause."""
    words: list[Token]
    ratings: list[str]
    details: list[str]
    is_heading: bool = False
    is_aside: bool = False
    """Whether a dash sets it off, as in `Resources 2 - an inheritance`."""
    has_colon: bool = False
    """Whether there is one between its words."""
    is_doubtful: bool = False
    """Whether it has several names and ratings, which could be paired either way."""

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
        found = [token for token in self.tokens if token.kind not in _SPACERS]
        if found and (found[0].kind is BULLET or (self.after_heading and found[0].text.isdigit())):
            return found[1:], found[0]
        return found, None


class Pairing:
    """Pairs names with ratings. A line that could run either way follows the rest of the sheet."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._orders: dict[bool, set[Order]] = defaultdict(set)
        """Those in which core traits are plainly written, and those of the others."""
        self._may_rate_first = False
        # What follows an unknown word may be prose, which shows nothing.
        rated = (line for line in lines if TRAIT in (kinds := line.kinds()) and RATING in kinds)
        for run in (run for line in rated for run in takewhile(_is_known, _runs(line.tokens))):
            found, spare = run.ends()
            kinds = [token.kind for token in found]
            if set(kinds) != {TRAIT, RATING}:
                continue
            is_plain = kinds[0] not in (kinds[1], kinds[-1])
            if is_plain or (spare and run.after_heading is COLON and kinds[-1] is TRAIT):
                order = Order.NAME_FIRST if kinds[-1] is RATING else Order.RATING_FIRST
                self._orders[any(map(is_core, found))].add(order)
            if is_core(found[-1]) and (is_plain or (spare and spare.kind is RATING)):
                self._may_rate_first = True

    def sentences(self, tokens: list[Token]) -> list[list[list[Phrase]]]:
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
            return _paired([one for one in run.tokens if one is not spare], run.separator, order)
        if order:
            return _paired(run.tokens, run.separator, order)
        words = [token for token in found if token.kind in NAMES]
        whole = Phrase(run.tokens[0].start, run.tokens[-1].end, run.separator, words, [], [])
        whole.is_heading, whole.is_doubtful = run.is_heading, not run.is_heading
        return [whole]

    def _order(self, run: Run, found: list[Token], spare: Token | None) -> Order | None:
        """Return which way the run goes, or None if that is in doubt."""
        kinds = [token.kind for token in found]
        if NAMES.isdisjoint(kinds) or not (spare or RATING in kinds):
            return Order.NAME_FIRST
        if kinds[0] is RATING:
            return None if kinds[-1] is RATING else Order.RATING_FIRST
        if kinds[-1] is RATING:
            # Where ratings come first, this may be the middle of a wrapped list.
            may_be_cut = self._may_rate_first and kinds.count(TRAIT) > 1
            is_row = may_be_cut and any(token.kind is CELL for token in run.tokens)
            return None if may_be_cut and not is_row else Order.NAME_FIRST
        usual = self._orders[True] | self._orders[any(map(is_core, found))]
        if Order.RATING_FIRST in usual:
            return Order.RATING_FIRST if len(usual) == 1 else None
        line = Line("", run.tokens)
        leans_right = any(line.has(at, CELL, RATING, TRAIT) for at in range(len(run.tokens)))
        is_introduced = kinds[0] is not TRAIT and kinds[-1] is TRAIT and RATING in kinds
        hints = self._may_rate_first, leans_right, is_introduced, spare and spare.kind is RATING
        return None if any(hints) else Order.NAME_FIRST


def _is_known(run: Run) -> bool:
    return all(token.kind is not WORD for token in run.tokens)


def is_core(word: Token) -> bool:
    """Whether it names a trait that every sheet has a place for, such as a Skill."""
    return word.kind is TRAIT and trait_of(word).core


def trait_of(word: Token, group: str = "") -> Trait:
    """Return the trait that a word names. Where it could be two, that of this group wins."""
    traits = [term for term in word.meanings if isinstance(term, Trait)]
    return traits[0] if len(traits) == 1 else max(traits, key=lambda one: one.group == group)


def _runs(tokens: list[Token]) -> list[Run]:
    line, runs, resume_at = Line("", tokens), [Run([], STOP)], 0
    has_heading = HEADING in line.kinds()
    for at, token in enumerate(tokens):
        if at < resume_at:
            continue
        if has_heading and (resume_at := _end_of_heading(line, at)):
            separator = STOP if line.kind(at - 1) is CELL else runs[-1].separator
            runs.append(Run(tokens[at:resume_at], separator, is_heading=True))
            runs.append(Run([], None, after_heading=line.kind(resume_at - 1)))
        elif token.kind not in _PAUSES:
            runs[-1].tokens.append(token)
        elif not _is_before_its_rating(line, at):
            runs.append(Run([], token.kind))
    return [run for run in runs if run.tokens]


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


def _end_of_heading(line: Line, start: int) -> int:
    """Return the end of a heading that starts here, or 0: `Mental (-3)`, `My skills (11):`."""
    ahead = (token.kind for token in line.tokens[start : start + LONGEST_NAME])
    kinds = list(takewhile((WORD, HEADING).__contains__, ahead))
    if HEADING not in kinds or kinds.count(WORD) > 2 or line.kind(start - 1) is WORD:
        return 0
    at = start + len(kinds)
    if kinds[-1] is WORD and line.has(at, COLON, RATING):
        return 0
    for _ in range(2):
        if line.kind(at) is COLON and _is_note_on_heading(line, at + 1):
            at += 1
        if _is_note_on_heading(line, at):
            at += 1
    if line.kind(at) is COLON:
        return at + 1
    return at if WORD not in kinds else 0


def _is_note_on_heading(line: Line, at: int) -> bool:
    """Whether this is a heading's penalty, its points or a remark, and so no trait's rating."""
    if line.kind(at) is BRACKET:
        return not _RATED_WORD.search(line.tokens[at].text)
    if line.kind(at) is not RATING or not (text := line.tokens[at].text)[-1].isdigit():
        return False
    leads_name = line.kind(at + 1) in (WORD, TRAIT, CELL) or line.has(at + 1, COLON, TRAIT)
    is_before_colon = line.kind(at + 1) is COLON and line.tokens[at + 1].text == ":"
    return text[0] in "+-" or text.count("/") > 1 or is_before_colon or not leads_name


def _paired(tokens: Sequence[Token], separator: Kind | None, order: Order) -> list[Phrase]:
    phrases: list[Phrase] = []
    after_cell, colon = False, ""
    for at, token in enumerate(tokens):
        kind = token.kind
        if kind is CELL:
            after_cell = True
            continue
        if kind is COLON:
            colon = token.text
            continue
        # In `Occult: Science: 2` the first is blank. In `Pre: Dex 3` it is a label.
        if colon == ":" and kind is TRAIT and at + 1 < len(tokens) and tokens[at + 1].kind is COLON:
            colon = ""
        if not phrases or _starts_phrase(token, phrases[-1], order, colon, after_cell):
            starts = STOP if after_cell else None if phrases else separator
            phrases.append(Phrase(token.start, token.end, starts, [], [], [], is_aside=bool(colon)))
        phrase = phrases[-1]
        if kind in NAMES:
            phrase.has_colon |= bool(colon and phrase.words)
            phrase.words.append(token)
        elif token.text:
            (phrase.details if kind is BRACKET else phrase.ratings).append(token.text)
        phrase.end, after_cell, colon = token.end, False, ""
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

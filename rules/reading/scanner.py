"""Finds the traits in a text. Whatever it cannot account for comes out as unread."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from rules.errors import RuleError
from rules.reading import labels, layout
from rules.reading.phrases import Pairing, Phrase, is_core, trait_of
from rules.reading.tokens import (
    BULLET,
    CELL,
    COLON,
    COMMA,
    HEADING,
    LABEL,
    RATING,
    TRAIT,
    WORD,
    Line,
    Token,
)
from rules.reading.vocabulary import (
    Blank,
    Claim,
    Fact,
    Heading,
    Label,
    Passage,
    Trait,
    Unread,
    Vocabulary,
)

T = TypeVar("T")

_SEPARATORS = " \t,;:/=–—-"
_HEADING_LINES = 3
_NOTHING = {"", "none", "n/a", "none yet"}
_CELL_BORDER = re.compile(r"(?<!\s) *+\t\s*")
_EITHER_WAY = "The ratings could go with the names before or after them. Put commas between."
_NO_END = "It is not clear where this ends. Put each label on its own line."


@dataclass(slots=True)
class Span:
    """A passage by its place in a line. It has no facts if it means nothing to the reader."""

    start: int
    end: int
    facts: Sequence[Fact] | None = None

    @property
    def is_read(self) -> bool:
        return bool(self.facts and not isinstance(self.facts[0], Unread))


def scan(text: str, vocabulary: Vocabulary) -> Iterator[Passage]:
    lines = layout.lines(text, vocabulary)
    scanner = _Scanner(vocabulary, Pairing(lines))
    for number, line in enumerate(lines):
        was_in_list = scanner.is_in_list
        for span in _with_unread_joined(scanner.read(line), line):
            shown = _text_of(line, span)
            if span.facts is not None:
                yield Passage(shown, span.facts)
            elif shown.strip(" |•·"):
                is_listed = was_in_list and scanner.is_in_list
                facts = (
                    () if is_listed else vocabulary.read_leftover(shown, number < _HEADING_LINES)
                )
                yield Passage(shown, list(facts) or [Unread(shown)])


def _with_unread_joined(spans: list[Span], line: Line) -> list[Span]:
    joined: list[Span] = []
    for span in spans:
        if joined and span.facts is None and joined[-1].facts is None:
            joined[-1].end = span.end
        else:
            joined.append(span)
    is_all_unread = not joined or (len(joined) == 1 and joined[0].facts is None)
    return [Span(0, len(line.text))] if is_all_unread else joined


def _text_of(line: Line, span: Span) -> str:
    text = line.text[span.start : span.end].strip(_SEPARATORS)
    return _CELL_BORDER.sub(" | ", text) if "\t" in text else text


class _Scanner:
    """Reads line by line, remembering the heading or list that it is under."""

    def __init__(self, vocabulary: Vocabulary, pairing: Pairing) -> None:
        self._vocabulary = vocabulary
        self._pairing = pairing
        self._line = Line("", [])
        self._has_cells = False
        self._section: Heading | Label | None = None
        self._section_has_lines = False
        self._group = ""

    @property
    def is_in_list(self) -> bool:
        return isinstance(self._section, Label)

    def read(self, line: Line) -> list[Span]:
        self._line, self._has_cells = line, "\t" in line.text
        kinds = {token.kind for token in line.tokens}
        if line.after_gap and self._section_has_lines:
            is_sealed = isinstance(self._section, Label) and self._section.sealed
            self._section = self._section if is_sealed and line.kind(0) is not HEADING else None
        if HEADING in kinds and kinds - {HEADING, CELL, COMMA} in (set(), {LABEL}, {COLON}):
            self._enter_headings(line.tokens)
            return [Span(0, len(line.text), ())]
        section, self._section_has_lines = self._section, True
        if LABEL in kinds or isinstance(section, Label):
            spans = self._parts()
        elif kinds & {TRAIT, HEADING} or (WORD in kinds and kinds & {RATING, BULLET}):
            spans = self._traits(line.tokens)
        else:
            return []
        if self._section is not section:
            self._section_has_lines = False
            # A heading with its list on the same line covers that line alone.
            if any(span.facts is None or span.facts for span in spans):
                self._section = None
        return spans

    def _enter_headings(self, tokens: Sequence[Token]) -> None:
        """Of headings side by side, the one that takes unknown names rules the columns."""
        terms = (token.meanings[0] for token in tokens if token.kind is HEADING)
        if headings := [term for term in terms if isinstance(term, Heading) and term.group]:
            heading = max(headings, key=lambda one: one.read_unknown is not None)
            self._section, self._group = heading, heading.group
            self._section_has_lines = False

    def _parts(self) -> list[Span]:
        """Return labels with their text, the entries of a list, and the traits between them."""
        line, start, at = self._line, 0, 0
        spans = []
        while at < len(line.tokens):
            is_label = line.tokens[at].kind is LABEL
            label = labels.label_at(line, at, is_first=at == start) if is_label else None
            in_list = self._section if isinstance(self._section, Label) else None
            if label and not (in_list and label.group in in_list.mentions):
                spans += self._traits(line.tokens[start:at])
                span, at = self._labelled(label, at)
            elif in_list and at == start and (entry := self._list_entry(in_list, at)):
                span, at = entry
            else:
                at += 1
                continue
            spans.append(span)
            start = at = at + 1 if line.kind(at) is CELL else at
        return spans + self._traits(line.tokens[start:])

    def _labelled(self, label: Label, at: int) -> tuple[Span, int]:
        start, end = labels.bounds_of_text(self._line, label, at)
        text, span = self._between(start, end), self._span(at, end)
        if label.heads_list and (start > at + 1 or not text):
            self._section = label
        elif not isinstance(self._section, Heading):
            self._section = None
        if labels.may_be_cut_wrongly(self._line, start, end):
            return self._refuse(span, _NO_END), end
        if text.lower().strip(".") in _NOTHING:
            span.facts = () if label.heads_list else [Blank(label.name)]
            return span, end
        return self._attempt(span, label.read, text), end

    def _list_entry(self, label: Label, at: int) -> tuple[Span, int] | None:
        at += self._line.kind(at) is BULLET
        if labels.begins_anew(self._line, at, label):
            self._section = None
            return None
        end = labels.end_of_text(self._line, at + 1, label)
        text, span = self._between(at, end), self._span(at, end)
        if text.lower().strip(".") in _NOTHING:
            span.facts = ()
        elif not self._attempt(span, label.read, text).is_read and not label.sealed:
            self._section = None
            return None
        return span, end

    def _span(self, start: int, end: int) -> Span:
        tokens, length = self._line.tokens, len(self._line.text)
        return Span(tokens[start].start, tokens[end].start if end < len(tokens) else length)

    def _between(self, start: int, end: int) -> str:
        """Return the text of those tokens, without a bullet that parts it from what follows."""
        tokens, text = self._line.tokens, self._line.text
        begins = tokens[start - 1].end if start else 0
        if end == len(tokens):
            return text[begins:].strip(_SEPARATORS)
        return re.sub(r"(?<=\w) [•·]$", "", text[begins : tokens[end].start].strip(_SEPARATORS))

    def _traits(self, tokens: list[Token]) -> list[Span]:
        spans = []
        for clauses in self._pairing.sentences(tokens) if tokens else ():
            spans += self._sentence(clauses)
            others = [one for clause in clauses for one in clause if one.is_about_another]
            if others and others[0].words[-1].kind is TRAIT:
                # Their traits may go on in the next cells.
                return [*spans, Span(clauses[-1][-1].end, tokens[-1].end)]
        return spans

    def _sentence(self, clauses: list[list[Phrase]]) -> list[Span]:
        """A trait that is only mentioned, among other words, is not read."""
        first, end = clauses[0][0], clauses[-1][-1].end
        wordy = [any(map(Phrase.is_prose, clause)) for clause in clauses]
        if any(wordy) and not first.is_heading:
            rated = sum(bool(phrase.ratings) for clause in clauses for phrase in clause)
            group = first.words[0].group if first.words else ""
            in_section = self._section and group in ("", self._section.group)
            if wordy[0] or (rated < 3 and not in_section):
                return [Span(first.start, end)]
        spans: list[Span] = []
        for at, clause in enumerate(clauses):
            for phrase in clause:
                if phrase.is_about_another:
                    return [*spans, Span(phrase.start, end)]
                spans.append(span := Span(phrase.start, phrase.end))
                if phrase.is_heading:
                    self._enter_headings(phrase.words)
                    span.facts = ()
                elif not wordy[at]:
                    self._phrase(phrase, clause, span)
        return spans

    def _phrase(self, phrase: Phrase, clause: list[Phrase], span: Span) -> Span:
        words = phrase.words
        if phrase.is_doubtful:
            return self._refuse(span, _EITHER_WAY)
        if not words or _may_be_one_name(clause):
            return span
        claim = Claim(self._name(words), phrase.ratings, phrase.details)
        trait = trait_of(words[0], self._group) if words[0].kind is TRAIT else None
        if trait and len(words) == 1:
            return self._rated(trait, claim, span)
        if not phrase.ratings or not (claim.name[0].isalpha() or claim.name[0] == '"'):
            return span
        read = self._section.read_unknown if isinstance(self._section, Heading) else None
        # Among other names, `Brawl Lockpicking 2` may be two traits, of which the first is blank.
        if trait and trait.qualified and not (trait.core and (read or len(clause) > 1)):
            return self._rated(trait, claim._replace(qualifier=self._name(words[1:])), span)
        read = read or self._vocabulary.read_unknown
        return self._attempt(span, read, claim) if read else span

    def _rated(self, trait: Trait, claim: Claim, span: Span) -> Span:
        is_among_its_kind = trait.group == self._group
        claim = Claim(trait.name, claim.ratings, claim.details, claim.qualifier, is_among_its_kind)
        if self._section and trait.group != self._section.group and not self._has_cells:
            self._section = None
        self._attempt(span, trait.read, claim)
        # A bare name that could not be read may be any word.
        if claim.ratings or span.is_read:
            self._group = trait.group
        return span

    def _attempt(self, span: Span, read: Callable[[T], Iterable[Fact]], given: T) -> Span:
        try:
            span.facts = list(read(given)) or None
        except RuleError as error:
            return self._refuse(span, str(error))
        return span

    def _refuse(self, span: Span, why: str) -> Span:
        span.facts = [Unread(_text_of(self._line, span), why)]
        return span

    def _name(self, words: Sequence[Token]) -> str:
        return self._line.text[words[0].start : words[-1].end]


def _may_be_one_name(clause: list[Phrase]) -> bool:
    """Whether a clause is two traits and one rating, such as `Computer Science 3`."""
    if len(clause) != 2 or bool(clause[0].ratings) == bool(clause[1].ratings) or clause[0].details:
        return False
    return all(len(phrase.words) == 1 and is_core(phrase.words[0]) for phrase in clause)

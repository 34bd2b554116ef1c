"""Finds the traits in a text. Whatever it cannot account for comes out as unread."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rules.errors import RuleError
from rules.reading import clauses, layout, tokens
from rules.reading.clauses import Item
from rules.reading.tokens import Kind, Token, shape
from rules.reading.vocabulary import (
    Blank,
    Claim,
    Fact,
    Heading,
    Label,
    Term,
    Trait,
    Unread,
    Vocabulary,
)

_NOTHING = {"", "none", "n/a", "none yet"}
_EDGES = " \t,;:/=–—-"
_ONLY_HEADINGS = re.compile(r"[HL|,:]*H[HL|,:]*")
_HEADING = re.compile(r":?(?:[wH]{0,2}H[wH]{0,2}:|H+:?(?=T|$))+")
_STRANGE_LABEL = re.compile(r"[wTL]*w[wTL]*:")


class Found(NamedTuple):
    """What some of the text says."""

    text: str
    facts: Sequence[Fact]


class _Span(NamedTuple):
    start: int
    end: int
    facts: Sequence[Fact] | None = None
    """None if it means nothing to the reader."""


def scan(text: str, vocabulary: Vocabulary) -> Iterator[Found]:
    scanner = _Scanner(vocabulary)
    for line in layout.lines(text, vocabulary):
        yield from _found(line.text, scanner.read(line))


def _found(line: str, spans: Sequence[_Span]) -> Iterator[Found]:
    """Unread neighbours are reported as one."""
    joined: list[_Span] = []
    for span in spans:
        if joined and span.facts is None and joined[-1].facts is None:
            joined[-1] = joined[-1]._replace(end=span.end)
        else:
            joined.append(span)
    if all(span.facts is None for span in joined):
        joined = [_Span(0, len(line))]
    for span in joined:
        text = re.sub(r"(?<!\s)\s*\t\s*", " | ", line[span.start : span.end].strip(_EDGES))
        if span.facts is not None or text.strip(" |•·"):
            yield Found(text, [Unread(text)] if span.facts is None else span.facts)


class _Scanner:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._line = ""
        self._section: Heading | Label | None = None
        self._section_has_lines = False
        self._group = ""

    def read(self, line: layout.Line) -> list[_Span]:
        self._line = line.text
        found = tokens.of(line.text, self._vocabulary)
        can_end = not self._is_sealed or shape(found[:1]) == Kind.HEADING
        if line.after_gap and self._section_has_lines and can_end:
            self._section = None
        if _ONLY_HEADINGS.fullmatch(shape(found)) and "L:" not in shape(found):
            self._enter_headings(found)
            return [_Span(0, len(line.text), ())]
        section, self._section_has_lines = self._section, True
        spans = list(self._parts(found))
        # A heading with its list on the same line covers that line alone.
        is_bare_heading = not any(span.facts is None or span.facts for span in spans)
        if self._section is not section:
            self._section_has_lines = False
            self._section = self._section if is_bare_heading else None
        return spans

    @property
    def _is_sealed(self) -> bool:
        return isinstance(self._section, Label) and self._section.sealed

    def _enter_headings(self, found: Sequence[Token]) -> None:
        """Of headings side by side, the one that takes unknown names rules the columns."""
        terms = (token.meanings[0] for token in found if token.kind is Kind.HEADING)
        if headings := [term for term in terms if isinstance(term, Heading) and term.group]:
            heading = max(headings, key=lambda one: one.read_unknown is not None)
            self._section, self._group = heading, heading.group
            self._section_has_lines = False

    def _parts(self, found: Sequence[Token]) -> Iterator[_Span]:
        """Labels with their text, the entries of a list, and the traits between them."""
        kinds, start, at = shape(found), 0, 0
        while at < len(found):
            if label := self._label_at(found, kinds, at, is_first=at == start):
                yield from self._traits(found[start:at])
                span, at = self._labelled(label, found, kinds, at)
            elif at == start and (entry := self._list_entry(found, kinds, at)):
                span, at = entry
            else:
                at += 1
                continue
            yield span
            start = at = at + 1 if kinds[at : at + 1] == Kind.CELL else at
        yield from self._traits(found[start:])

    def _label_at(
        self, found: Sequence[Token], kinds: str, at: int, *, is_first: bool
    ) -> Label | None:
        label = found[at].meanings[0] if kinds[at] == Kind.LABEL else None
        if not isinstance(label, Label) or not (is_first or kinds[at - 1] in "3B,.|:"):
            return None
        if isinstance(self._section, Label) and label.group in self._section.mentions:
            return None
        if kinds[at + 1 : at + 2] == Kind.COLON:
            return label
        ends_cell = kinds[at + 1 : at + 2] in {"", Kind.CELL}
        stands_alone = ends_cell and (is_first or kinds[at - 1] == Kind.CELL)
        return label if stands_alone or _is_expected(label, found, at + 1) else None

    def _labelled(
        self, label: Label, found: Sequence[Token], kinds: str, at: int
    ) -> tuple[_Span, int]:
        start = at + 1
        if kinds[start : start + 1] == Kind.COLON:
            start += 1
        if kinds[start : start + 1] == Kind.CELL and not _begins_anew(
            found, kinds, start + 1, label
        ):
            start += 1
        end = _end_of_text(found, kinds, start, label)
        if start == at + 1 and (pause := re.search(r"[,.]", kinds[start:end])):
            end = start + pause.start()
        text = self._text(found, start, end)
        is_list = label.heads_list and (start > at + 1 or not text)
        if is_list or not isinstance(self._section, Heading):
            self._section = label if is_list else None
        facts: Sequence[Fact] | None = () if label.heads_list else [Blank(label.name)]
        span = _Span(found[at].start, self._offset(found, end))
        if text.lower().strip(".") not in _NOTHING:
            facts = self._attempt(span, partial(label.read, text))
        return span._replace(facts=facts), end

    def _list_entry(self, found: Sequence[Token], kinds: str, at: int) -> tuple[_Span, int] | None:
        label = self._section
        if not isinstance(label, Label):
            return None
        if _begins_anew(found, kinds, at, label):
            self._section = None
            return None
        end = _end_of_text(found, kinds, at + 1, label)
        text, span = self._text(found, at, end), _Span(found[at].start, self._offset(found, end))
        if text.lower().strip(".") in _NOTHING:
            return span._replace(facts=()), end
        facts = self._attempt(span, partial(label.read, text))
        if not label.sealed and (facts is None or isinstance(facts[0], Unread)):
            self._section = None
            return None
        return span._replace(facts=facts), end

    def _traits(self, found: Sequence[Token]) -> Iterator[_Span]:
        for sentence in clauses.sentences(found):
            first = sentence[0][0]
            if not _heading_length(first) and self._is_prose(sentence):
                yield _covering(first.tokens[0], sentence[-1][-1].tokens[-1])
                continue
            for clause in sentence:
                self._enter_headings(clause[0].tokens[: _heading_length(clause[0])])
                if any(_reads_as_prose(item) for item in clause):
                    yield _covering(clause[0].tokens[0], clause[-1].tokens[-1])
                else:
                    yield from (span for item in clause for span in self._item(item))

    def _is_prose(self, sentence: Sequence[Sequence[Item]]) -> bool:
        """One trait in a sentence of other words is only mentioned."""
        wordy = [any(map(_reads_as_prose, clause)) for clause in sentence]
        rated = sum(bool(item.ratings) for clause in sentence for item in clause)
        first = sentence[0][0]
        is_about_another = bool(_STRANGE_LABEL.match(first.head)) and first.head.endswith("T")
        return wordy[0] or is_about_another or (any(wordy) and rated < 3 and not self._section)

    def _item(self, item: Item) -> Iterator[_Span]:
        if length := _heading_length(item):
            self._enter_headings(item.tokens[:length])
            yield _covering(item.tokens[0], item.tokens[length - 1])._replace(facts=())
        item = Item(item.tokens[length:])
        if not item.tokens:
            return
        words, span = item.words, _covering(item.tokens[0], item.tokens[-1])
        claim = Claim(self._name(words), item.ratings, item.details)
        is_qualified = item.head[:1] == Kind.TRAIT and self._trait(words[0]).qualified
        if re.fullmatch(r"(T:?)+", item.head) and not (is_qualified and ":" in item.head):
            for word in words[:-1]:
                yield self._rated(self._trait(word), Claim(word.text), _covering(word, word))
            start = span.start if len(words) == 1 else words[-1].start
            yield self._rated(self._trait(words[-1]), claim, span._replace(start=start))
        elif is_qualified and item.ratings:
            qualified = claim._replace(details=[self._name(words[1:]), *claim.details])
            yield self._rated(self._trait(words[0]), qualified, span)
        elif words and item.ratings and (read := self._reader_of_unknown):
            yield span._replace(facts=self._attempt(span, partial(read, claim)))
        else:
            yield span

    @property
    def _reader_of_unknown(self) -> Callable[[Claim], Iterable[Fact]] | None:
        section = self._section
        under_heading = section.read_unknown if isinstance(section, Heading) else None
        return under_heading or self._vocabulary.read_unknown

    def _trait(self, word: Token) -> Trait:
        traits = [term for term in word.meanings if isinstance(term, Trait)]
        return next((one for one in traits if one.group == self._group), traits[0])

    def _rated(self, trait: Trait, claim: Claim, span: _Span) -> _Span:
        self._group = trait.group
        if self._section and trait.group != self._section.group and "\t" not in self._line:
            self._section = None
        read = partial(trait.read, claim._replace(name=trait.name))
        return span._replace(facts=self._attempt(span, read))

    def _attempt(self, span: _Span, read: Callable[[], Iterable[Fact]]) -> Sequence[Fact] | None:
        try:
            return list(read()) or None
        except RuleError as error:
            text = self._line[span.start : span.end].strip(_EDGES).replace("\t", " ")
            return [Unread(text, str(error))]

    def _name(self, words: Sequence[Token]) -> str:
        return self._line[words[0].start : words[-1].end] if words else ""

    def _offset(self, found: Sequence[Token], at: int) -> int:
        return found[at].start if at < len(found) else len(self._line)

    def _text(self, found: Sequence[Token], start: int, end: int) -> str:
        begins = found[start - 1].end if start else 0
        text = self._line[begins : self._offset(found, end)].strip(_EDGES)
        return re.sub(r"(?<=\w) [•·]$", "", text) if end < len(found) else text


def _covering(first: Token, last: Token) -> _Span:
    return _Span(first.start, last.end)


def _heading_length(item: Item) -> int:
    """`Mental Skills (11):` is a heading, and so is `My skills:`."""
    if item.head and not item.head.strip("H:") and len(item.ratings) <= 1:
        return len(item.tokens)
    heading = _HEADING.match(shape(item.tokens))
    return heading.end() if heading else 0


def _reads_as_prose(item: Item) -> bool:
    rest = Item(item.tokens[_heading_length(item) :])
    return bool(rest.tokens) and rest.is_prose


def _is_expected(term: Term, found: Sequence[Token], at: int) -> bool:
    return isinstance(term, Label) and at < len(found) and term.expects(found[at].text)


def _begins_anew(found: Sequence[Token], kinds: str, at: int, label: Label) -> bool:
    """Whether another trait, label or heading starts here, and not more of this label's text."""
    term = found[at].meanings[0] if at < len(found) and found[at].meanings else None
    if term is None or not term.group or term.group in label.mentions:
        return False
    if kinds[at : at + 2] == Kind.LABEL and kinds[at - 1 : at] in {"", Kind.CELL}:
        return True
    ahead = kinds[at : at + 5]
    return bool(re.match(r"H+B?:|.B?[:|]*3|[LH][:|]|T+[:|]", ahead)) or _is_expected(
        term, found, at + 1
    )


def _end_of_text(found: Sequence[Token], kinds: str, start: int, label: Label) -> int:
    """At the end of its cell, or where something else begins."""
    if label.sealed and kinds[start : start + 1] != Kind.CELL:
        return len(found)
    for at in range(start, len(found)):
        after_break = kinds[at - 1] in ",." or found[at].text[:1].isupper()
        has_colon = at + 1 < len(found) and found[at + 1].text == ":"
        could_begin = has_colon or (at > start and after_break)
        if kinds[at] == Kind.CELL or (could_begin and _begins_anew(found, kinds, at, label)):
            return at
    return len(found)

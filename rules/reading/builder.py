"""Builds a sheet from what the scanner found. What the sheet will not take becomes unread."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from rules import limits, names, sheet_file, values
from rules.errors import RuleError
from rules.model import Frozen
from rules.reading.phrases import LONGEST_NAME
from rules.reading.vocabulary import Blank, Fact, ListEntry, Passage, Stated, Unread, Value

NAME = ("name",)
LINES_OF_TITLE = 4
_CHANGES = (Value, ListEntry)
_SHEET_FOR = re.compile(r"(?i)^[\w ]{0,30}\bsheet(?: for| of|:| [–—-]) ")
_NOT_A_NAME = re.compile(r"(?i)\b(sheet|character|player|persona|transgression|micronauts)\b|[:{=]")
_DATE = re.compile(
    r"(?i)\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|\w{3,6}day)[a-z]*[., ]+(?:at )?\d"
    r"|\d[/.-]\d\d?[/.-]\d|\d:\d\d"
)


@dataclass(frozen=True)
class Reading:
    name: str
    """Empty if the text gives none."""
    sheet: Frozen
    is_exact: bool = False
    """Whether it was Igor's own file, in which there is nothing to interpret."""
    stated: Sequence[Stated] = ()
    blank: Sequence[str] = ()
    missing: Sequence[str] = ()
    guesses: Sequence[str] = ()
    unread: Sequence[Unread] = ()


class SheetBuilder:
    def __init__(self, model: type[Frozen], fields: dict[str, Any] | None = None) -> None:
        self._model, self._named_model = model, sheet_file.with_name(model)
        self._fields = fields or {}
        self._facts: list[Fact] = []
        self._refusals = 0
        self.has_traits = False

    def add(self, passages: Iterable[Passage]) -> None:
        """A guess waits until the end, and so does what fails, which may need a later trait."""
        tried = [(one, _is_guess(one) or self._attempt(one)) for one in _up_to_next_sheet(passages)]
        self._refusals = 0
        for one, is_left in tried:
            if is_left and (problem := self._attempt(one)):
                self._facts.append(Unread(one.text, problem))
            else:
                self._facts += one.facts

    def finish(self, name: str | None, expected: Iterable[tuple[str, ...]]) -> Reading:
        fields = dict(self._fields)
        written = fields.pop("name", "")
        name = name or written or self._take_title()
        facts = self._facts
        blank = dict.fromkeys(fact.trait for fact in facts if isinstance(fact, Blank))
        return Reading(
            name=name and names.checked(name),
            sheet=self._model.model_validate(fields),
            stated=list(dict.fromkeys(fact for fact in facts if isinstance(fact, Stated))),
            blank=list(blank),
            missing=[names.title(path[-1]) for path in expected if not _has(fields, path)],
            guesses=[f.guess for f in facts if isinstance(f, _CHANGES) and f.guess],
            unread=[fact for fact in facts if isinstance(fact, Unread)],
        )

    def _attempt(self, passage: Passage) -> str:
        """Put a passage on the sheet, or return why it cannot go there."""
        changes = [fact for fact in passage.facts if isinstance(fact, _CHANGES)]
        if not changes:
            return ""
        if self._refusals >= limits.SHEET_REFUSALS.most:
            return "Too much before it did not fit on a sheet."
        fields = self._fields
        try:
            for fact in changes:
                fields = _with(fields, fact.path, fact)
            if fields != self._fields:
                checked = self._named_model.model_validate({"name": "?"} | fields)
                # Things that have been validated are not validated again.
                lists = [key for key, value in fields.items() if isinstance(value, list)]
                self._fields = fields | {key: list(getattr(checked, key)) for key in lists}
        except (ValidationError, RuleError) as error:
            self._refusals += 1
            return str(error) if isinstance(error, RuleError) else values.problem(error.errors()[0])
        self.has_traits = self.has_traits or any(map(_is_trait, changes))
        return ""

    def _take_title(self) -> str:
        """With no line labelled Name, it is one of the first that looks like a name."""
        for at, fact in enumerate(self._facts[:LINES_OF_TITLE]):
            if _is_trait(fact):
                break
            if isinstance(fact, Unread) and (name := _name_in(fact.text)):
                shown = name.title() if name.isupper() else name
                guess = Value(NAME, shown, f"The name is taken from the heading: {shown}.")
                rest = fact.text.partition(name)[2].strip(" ,|–—-")
                subtitle = [Unread(rest)] if re.search(r"\w", rest) else []
                self._facts[at : at + 1] = guess, *subtitle
                return shown
        return ""


def _up_to_next_sheet(passages: Iterable[Passage]) -> Iterator[Passage]:
    """Another name after some traits, or other ratings for two of them, begin someone else."""
    first: dict[tuple[str, ...], Any] = {}
    rerated, has_traits, is_over = 0, False, False
    for one in passages:
        fact = one.facts[0] if one.facts else None
        sure = fact if isinstance(fact, Value) and not fact.guess else None
        if sure and first.setdefault(sure.path, sure.value) != sure.value:
            rerated += _is_trait(sure)
            is_over = is_over or rerated > 1 or (has_traits and sure.path == NAME)
        has_traits = has_traits or (NAME in first and _is_trait(fact))
        yield Passage(one.text, [Unread(one.text)]) if is_over and one.text else one


def _name_in(line: str) -> str | None:
    """What comes before any subtitle, if it is short and capitalised."""
    line = _SHEET_FOR.sub("", line[: limits.NOTE.most])
    found = re.search(r"[^\W_](?:.*[^\W_])?", re.split(r"[,(|]| [–—-] ", line, maxsplit=1)[0])
    if not found or _NOT_A_NAME.search(line[: found.end()]) or _DATE.search(line):
        return None
    words = found[0].split()
    is_short = len(words) <= LONGEST_NAME and len(found[0]) <= limits.NAME.most
    is_titled = not any(word[0].islower() for word in (words[0], words[-1]))
    return found[0] if is_short and is_titled and not words[0][0].isdigit() else None


def _is_guess(passage: Passage) -> bool:
    first = passage.facts[0] if passage.facts else None
    return isinstance(first, Value) and bool(first.guess)


def _is_trait(fact: Fact | None) -> bool:
    return isinstance(fact, Value) and (len(fact.path) > 1 or isinstance(fact.value, int))


def _has(holder: dict[str, Any], path: Sequence[str]) -> bool:
    return not path or (path[0] in holder and _has(holder[path[0]], path[1:]))


def _with(holder: dict[str, Any], path: Sequence[str], fact: Value | ListEntry) -> dict[str, Any]:
    key, *deeper = path
    if deeper:
        return holder | {key: _with(holder.get(key, {}), deeper, fact)}
    if isinstance(fact, ListEntry):
        return holder | {key: _listed(holder.get(key, []), fact.value)}
    if holder.get(key, fact.value) != fact.value:
        raise RuleError(f"{names.title(key)} is already given as {holder[key]}.")
    return holder | {key: fact.value}


def _listed(had: list[Any], new: Any) -> list[Any]:
    """Two mentions of one thing are one entry, if they agree."""
    if not isinstance(new, dict):
        return had if new in had else [*had, new]
    for at, thing in enumerate(had):
        if (thing["name"] if isinstance(thing, dict) else thing.name) == new["name"]:
            old = thing if isinstance(thing, dict) else thing.model_dump(exclude_unset=True)
            if old | new == new | old:
                return had if old | new == old else [*had[:at], old | new, *had[at + 1 :]]
    return [*had, new]

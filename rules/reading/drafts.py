"""What was read from a sheet, kept so that it can be corrected before it is imported."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self

from rules import internal, names, sheet_file, state_of_play
from rules.character import Character
from rules.game import Game
from rules.house_rules import HouseRules
from rules.model import Document, Frozen
from rules.personal import Contains
from rules.reading import imports
from rules.reading.builder import Reading
from rules.reading.vocabulary import Stated, Unread

MOST_REMARKS = 100
"""Of each kind: stated figures, guesses, and passages that the notes have no room for."""
LEFT_OUT_SIZE = 20_000
"""The most characters that are kept of those passages."""


class ImportDraft(Document):
    """Someone's latest reading, cut to a bounded size. The id is their user id."""

    KIND: ClassVar = "import draft"

    id: Annotated[int, Contains.OWNER] = 0
    player: Annotated[int | None, Contains.OWNER] = None
    """Whom a GM is making it for."""
    name: str
    """Empty until it is given."""
    sheet_json: str
    """Only the fields that were read or corrected, since an import keeps some of the others."""
    is_exact: bool = False
    stated: tuple[Stated, ...] = ()
    blank: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    guesses: tuple[str, ...] = ()
    unread: tuple[Unread, ...] = ()
    omitted: int = 0
    """How many more passages were not read."""

    @classmethod
    def of(cls, reading: Reading) -> Self:
        passages = list(dict.fromkeys(reading.unread))
        _, noted, left_out = imports.with_notes(reading.sheet, passages)
        unread = (*noted, *_first_that_fit(left_out))
        return cls(
            name=reading.name,
            sheet_json=_given_fields(reading.sheet),
            is_exact=reading.is_exact,
            stated=tuple(reading.stated[:MOST_REMARKS]),
            blank=tuple(reading.blank),
            missing=tuple(reading.missing),
            guesses=_first_guesses(reading.guesses),
            unread=unread,
            omitted=len(passages) - len(unread),
        )

    def reading(self, game: Game[Any, Any]) -> Reading:
        return Reading(
            name=self.name,
            sheet=game.sheet.model_validate_json(self.sheet_json),
            is_exact=self.is_exact,
            stated=self.stated,
            blank=self.blank,
            missing=self.missing,
            guesses=self.guesses,
            unread=self.unread,
        )


def editable(
    draft: ImportDraft, onto: Character[Any], game: Game[Any, Any], rules: HouseRules
) -> Character[Any]:
    """Return the character for the forms: as imported, but with no points.

    A full pool grows with its traits, so correcting a trait would otherwise refill it.
    """
    reading = draft.reading(game)
    sheet = state_of_play.kept(onto.sheet, reading.sheet, given=reading.sheet)
    sheet, _, _ = imports.with_notes(sheet, reading.unread)
    sheet = with_points_of(game.sheet(), sheet)
    completed: Character[Any] = game.complete(onto.but(name=draft.name, sheet=sheet), rules)
    return completed


def corrected(
    draft: ImportDraft, before: Frozen, after: Frozen, game: Game[Any, Any]
) -> ImportDraft:
    """Return the draft with each field that differs between two states of its `editable` sheet."""
    changed = {name for name, value in after if value != getattr(before, name)}
    given = json.loads(draft.sheet_json)
    # Without ids, since another name can send the draft to another character.
    sheet = game.sheet.model_validate(given | internal.as_written(after, changed))
    deleted = _lines_of_notes(before) - _lines_of_notes(after)
    was, now = map(internal.as_written, (before, after))
    rerated = {
        names.title(trait)
        for *group, trait in game.vocabulary.expected
        if _at(was, *group, trait) != _at(now, *group, trait)
    }
    return draft.but(
        sheet_json=_given_fields(sheet),
        missing=tuple(trait for trait in draft.missing if trait not in rerated),
        unread=tuple(one for one in draft.unread if names.tidy(one.text) not in deleted),
    )


def with_points_of(other: Frozen, sheet: Frozen) -> Frozen:
    """Return the sheet with the other's Mania and the like."""
    return sheet.but(**{name: getattr(other, name) for name in state_of_play.points(type(sheet))})


def _given_fields(sheet: Frozen) -> str:
    return sheet.model_dump_json(exclude_unset=True)


def _lines_of_notes(sheet: Frozen) -> set[str]:
    return set(getattr(sheet, sheet_file.NOTES, "").splitlines())


def _at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if value else None
    return value


def _first_that_fit(passages: Sequence[Unread]) -> list[Unread]:
    kept, room = [], LEFT_OUT_SIZE
    for passage in passages[:MOST_REMARKS]:
        if len(passage.text) <= room:
            kept.append(passage)
            room -= len(passage.text)
    return kept


def _first_guesses(guesses: Sequence[str]) -> tuple[str, ...]:
    distinct = tuple(dict.fromkeys(guesses))
    if (more := len(distinct) - MOST_REMARKS) > 0:
        return (*distinct[:MOST_REMARKS], f"And {more:,} more.")
    return distinct

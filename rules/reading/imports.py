"""What a reading would make of a character, new or already in play."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from rules import names, sheet_file, state_of_play, values
from rules.character import Character
from rules.edits import Replacement
from rules.game import Game
from rules.house_rules import HouseRules
from rules.model import Document, Name
from rules.personal import Contains
from rules.reading import sheets
from rules.reading.builder import Reading
from rules.reading.vocabulary import Unread


class PendingImport(Replacement):
    """A file or a pasted sheet for a character who is in play."""

    KIND: ClassVar = "import"

    uploader: Annotated[int | None, Contains.OWNER] = None


class PendingCharacter(Document):
    """A sheet that awaits Confirm before it becomes a character. The id is its importer's."""

    KIND: ClassVar = "pending character"

    id: Annotated[int, Contains.OWNER] = 0
    name: Name
    sheet_json: str
    player: Annotated[int | None, Contains.OWNER] = None
    """Whom a GM is making it for."""


class Mismatch(NamedTuple):
    trait: str
    stated: int
    derived: int


class Import(NamedTuple):
    character: Character[Any]
    stat_block: Sequence[str]
    """What the text alone gives."""
    mismatches: Sequence[Mismatch]
    noted: Sequence[Unread]
    left_out: Sequence[Unread]
    """What the notes have no room for."""


def prepare(
    reading: Reading, onto: Character[Any], game: Game[Any, Any], rules: HouseRules
) -> Import:
    """`onto` is the character to be replaced, or one who is not stored yet."""
    read, stated = game.with_stated(reading.sheet, reading.stated)
    fresh = game.complete(onto.but(name=reading.name or onto.name, sheet=read), rules)
    character = fresh
    if onto.id:
        sheet = state_of_play.kept(onto.sheet, fresh.sheet, given=reading.sheet)
        character = game.resumed(fresh.but(sheet=sheet), rules)
    sheet, noted, left_out = with_notes(character.sheet, reading.unread)
    derived = game.vocabulary.derived
    compared = (Mismatch(*one, derived[one.trait](fresh, rules)) for one in stated)
    return Import(
        character=character.but(sheet=values.validated(sheet)),
        stat_block=sheets.write(fresh, game, rules)[1:],
        mismatches=[one for one in compared if one.stated != one.derived],
        noted=noted,
        left_out=left_out,
    )


def with_notes(sheet: Any, unread: Sequence[Unread]) -> tuple[Any, list[Unread], list[Unread]]:
    """Return the sheet with the passages in its notes, those that fit, and those that do not.

    Importing the same text again adds nothing.
    """
    field = type(sheet).model_fields.get(sheet_file.NOTES)
    if field is None:
        return sheet, [], list(unread)
    most = next(one.max_length for one in field.metadata if hasattr(one, "max_length"))
    notes, had = sheet.notes, set(sheet.notes.splitlines())
    noted: list[Unread] = []
    left_out: list[Unread] = []
    for passage in unread:
        line = names.tidy(passage.text)
        longer = notes if line in had else f"{notes}\n{line}".strip()
        if len(longer) > most:
            left_out.append(passage)
        else:
            notes = longer
            noted.append(passage)
    return sheet.but(notes=notes), noted, left_out

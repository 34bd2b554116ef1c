"""Reading, correcting, comparing and writing sheets, in a worker."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.cogs.sheets import preview
from bot.cogs.sheets.preview import PreviewText
from rules import character as characters
from rules import edits, sheet_file, sheet_forms
from rules.character import Character, Listed
from rules.game import Editor, Game
from rules.house_rules import HouseRules
from rules.model import Change
from rules.reading import drafts, imports, sheets
from rules.reading.drafts import ImportDraft


class Context(NamedTuple):
    """What an import needs to know of the campaign."""

    game: Game[Any, Any]
    rules: HouseRules
    editor: Editor
    replaceable: Sequence[Listed]
    """The characters that the importer may edit, the likeliest first."""
    onto: Character[Any]
    """The one to be replaced, or else a blank one with id 0."""


class Preview(NamedTuple):
    character: Character[Any]
    """As Confirm would store them."""
    differs: bool
    warning: str | None
    text: PreviewText


Previewed = tuple[ImportDraft, Preview]


def read(source: bytes | str, name: str, context: Context) -> tuple[ImportDraft, Preview | None]:
    """There is no preview if the sheet has no name, or names a character that is not `onto`."""
    if isinstance(source, bytes):
        draft = ImportDraft.of(sheets.read_file(source, context.game))
    else:
        draft = ImportDraft.of(sheets.read(source, context.game, name or None))
    namesake = characters.namesake(draft.name, context.replaceable)
    if not draft.name or (namesake and namesake.id != context.onto.id):
        return draft, None
    return compare(draft, context)


def pick(trait_and_value: str, draft: ImportDraft, context: Context) -> Previewed:
    """Correct the draft from a menu. No menu sets points."""
    game, rules = context.game, context.rules
    before = drafts.editable(draft, context.onto, game, rules)
    picked = game.set_traits(before, trait_and_value, rules)
    after = drafts.with_points_of(before.sheet, picked.sheet)
    return compare(drafts.corrected(draft, before.sheet, after, game), context)


def fill_in(
    title: str, typed: Mapping[str, str], draft: ImportDraft, context: Context
) -> Previewed:
    """Correct the draft from one of the guide's forms."""
    game, rules = context.game, context.rules
    before = drafts.editable(draft, context.onto, game, rules)
    after = sheet_forms.read(game.guide_forms[title], before, typed, rules)
    return compare(drafts.corrected(draft, before.sheet, after.sheet, game), context)


def compare(draft: ImportDraft, context: Context) -> Previewed:
    """Work out what the draft would make of the character, or refuse it."""
    game, rules, editor, _, onto = context
    reading, old = draft.reading(game), onto if onto.id else None
    prepared = imports.prepare(reading, onto, game, rules)
    new = prepared.character
    allowed = edits.allowed(game, old, new, editor, rules)
    changes: Sequence[Change] = edits.differences(game, old, allowed) if old else ()
    differs = bool(changes) or not old
    if prepared.noted and sheet_file.NOTES not in reading.sheet.model_fields_set:
        # The preview lists what the notes gain.
        changes = [one for one in changes if one.label.lower() != sheet_file.NOTES]
    # A new character has no earlier sheet, so only what this one holds can be a cause to ask.
    warning = game.warning(old or new, new, rules)
    return draft, Preview(new, differs, warning, preview.write(draft, prepared, changes))


def stat_block(character: Character[Any], game: Game[Any, Any], rules: HouseRules) -> str:
    return "\n".join(sheets.write(character, game, rules))

"""The cards and the form for bringing a sheet in, and taking one away."""

from typing import Any

from discord import ButtonStyle

from bot.cogs.sheets import guide
from bot.cogs.sheets.jobs import Preview
from bot.core.cards import notices
from bot.core.cards.card import Address, Box, Button, Card, Field, Form, Tone, to
from bot.core.cards.render import DESCRIPTION_SIZE
from bot.core.cards.text import escape
from rules import limits
from rules.character import Character
from rules.game import Game
from rules.reading.drafts import ImportDraft

PASTE = "sheet.paste"
ADMIT = "sheet.admit"
REPLACE = "sheet.replace"
CORRECT = "import.correct"
PICK = "import.pick"
OPEN_FORM = "import.open"
SAVE_FORM = "import.save"
ASK_NAME = "import.ask_name"
SAVE_NAME = "import.name"

_STATE_STAYS = "Wounds, points and experience are kept, unless the new sheet gives them."
PASTED_BOXES = ("pasted", "more")


def paste_form(player: int | None) -> Form:
    first, second = PASTED_BOXES
    anything = "A forum post, a wiki page, a stat block, or cells from a spreadsheet"
    room = f"Each box takes {limits.FORM_TEXT.most:,} characters"
    boxes = [
        Box(first, "The sheet", hint=anything, long=True, required=True),
        Box(second, "The rest, if it did not fit", hint=room, long=True),
        Box("name", "Name", hint="Only if the sheet does not give it"),
    ]
    return Form("Paste a sheet", to(PASTE, None, player), boxes)


def nameless(draft: ImportDraft) -> Card:
    line = "Igor has read the sheet, but finds no name on it. Give one to see the preview."
    give = Button("Give the name", to(ASK_NAME, draft), ButtonStyle.primary)
    question = notices.note("Who is this?", line, tone=Tone.WAITING)
    return question.with_controls(give, Button("Cancel", to(notices.DISMISS)))


def name_form(draft: ImportDraft) -> Form:
    hint = "The name of a character that you already have updates their sheet"
    box = Box("name", "Name", draft.name, hint, required=True)
    return Form("The character's name", to(SAVE_NAME, draft), [box])


def confirm_new(preview: Preview, address: Address) -> Card:
    question = _previewing(preview, "Make this character?", preview.warning or "")
    return notices.confirmation(question, address, harmless=True)


def confirm_replace(preview: Preview, address: Address) -> Card:
    question = _previewing(preview, "Replace this sheet?", preview.warning or _STATE_STAYS)
    return notices.confirmation(question, address)


def unchanged(preview: Preview) -> Card:
    line = f"{preview.character.name}'s sheet already matches that."
    return _previewing(preview, "Nothing to import", line)


def with_correct_button(card: Card, draft: ImportDraft) -> Card:
    """It goes between Confirm and Cancel."""
    correct = Button("Correct it", to(CORRECT, draft))
    return card.but(controls=[*card.controls[:1], correct, *card.controls[1:]])


def with_forms(
    card: Card, draft: ImportDraft, character: Character[Any], game: Game[Any, Any]
) -> Card:
    """The preview with the guide's menus and forms, which change the draft."""
    controls = guide.menus_and_forms(game, character, to(PICK, draft), to(OPEN_FORM, draft))
    rename = Button("Name", to(ASK_NAME, draft), ButtonStyle.primary)
    return card.but(
        controls=[rename, *controls, *card.controls],
        footer="Correct it with the menus and forms below. No character changes until you confirm.",
    )


def exported(character: Character[Any], file_name: str, data: bytes, command: str) -> Card:
    line = f"Edit the file if you like, and bring it back with `/{command} import`."
    return Card(title="Sheet exported", who=character.name, lines=[line], files={file_name: data})


def stat_block(character: Character[Any], file_name: str, block: str) -> Card:
    """On the card as well as in a file, since a phone copies from a card more easily."""
    shown = escape(block[: DESCRIPTION_SIZE + 1])
    return Card(
        title="Stat block",
        who=character.name,
        lines=[shown if len(shown) <= DESCRIPTION_SIZE else "It is in the file."],
        files={file_name: f"{block}\n".encode()},
        footer="It leaves out private notes.",
    )


def _previewing(preview: Preview, title: str, remark: str) -> Card:
    summary, sections, files = preview.text
    return Card(
        title=title,
        who=preview.character.name,
        lines=[summary, escape(remark)],
        fields=[Field(*section) for section in sections.items()],
        files=files,
        private=True,
    )

"""Cards and forms for handling any game's sheets."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from bot.cogs.sheets import forms
from bot.core.cards import notices, text
from bot.core.cards.card import Box, Button, Card, Field, Form, Tone, to
from bot.core.cards.notices import Page
from bot.core.cards.people import person
from bot.core.cards.text import escape
from bot.core.table import AnyTable
from rules import names
from rules.character import Character, Given, Listed, SheetChanged
from rules.edits import PendingEdit
from rules.game import Game, Verdict
from rules.graves import ReturnDropped, ReturnRequest
from rules.introductions import Introduced
from rules.model import Change
from rules.sharing import Shared

TURN_PAGE = "sheet.page"
POST = "sheet.post"
LIST_PAGE = "sheet.list"
DELETE = "sheet.delete"
GIVE = "sheet.give"
SAVE_EDIT = "sheet.edit"
CONFIRM_EDIT = "sheet.confirm"
ALLOW_RETURN = "sheet.allow_return"
DROP_RETURN = "sheet.drop_return"

LISTED_A_PAGE = 20


def sheet_changed(result: SheetChanged) -> Card:
    titles = {"created": "A new character", "deleted": "Character deleted"}
    return Card(
        title=titles.get(result.how, f"Sheet {result.how}"),
        who=result.name,
        tone=Tone.DIRE if result.how == "deleted" else Tone.PLAIN,
        fields=[Field("Changes", text.changes(result.changes))],
    )


def given(result: Given) -> Card:
    owner = person(result.owner, "another player") if result.owner else "The GM"
    return Card(title="Character handed over", who=result.name, lines=[f"{owner} plays them now."])


def shared(result: Shared) -> Card:
    if result.player is None:
        return Card(title="No longer shared", who=result.name)
    line = (
        f"{person(result.player, 'a second player')} may play them too, "
        "and sees all that their player does. Sharing with nobody ends it."
    )
    return Card(title="Character shared", who=result.name, lines=[line])


def introduced(result: Introduced) -> Card:
    if not result.known_as:
        return Card(title="Hidden again", who=result.name, lines=["Players cannot name them now."])
    line = f"Players can now name them as **{escape(result.known_as)}**. The sheet stays yours."
    return Card(title="Introduced", who=result.name, lines=[line])


def return_request(request: ReturnRequest, cast: Sequence[Any], table: AnyTable) -> Card:
    return Card(
        title="Back from the dead?",
        who=request.name,
        tone=Tone.WAITING,
        lines=[f"They died, and {person(request.id, 'a player')} has a new sheet with that name."],
        controls=[
            Button("Approve", to(ALLOW_RETURN, request), ButtonStyle.success, for_gm=True),
            Button("Call it off", to(DROP_RETURN, request)),
        ],
    )


def return_dropped(result: ReturnDropped) -> Card:
    return Card(title="Stays dead", who=result.name)


def sheet(pages: Sequence[Card], character: Character[Any], number: int = 1) -> Card:
    page = Page.of(pages, number, size=1)
    [card] = page.items
    return card.but(title=card.title + page.suffix, private=True).with_controls(
        *page.buttons(lambda other: to(TURN_PAGE, character, other)),
        Button("Post to the table", to(POST, character)),
    )


def posted(pages: Sequence[Card]) -> list[Card]:
    """A page that is private by its own word, as notes are, is never posted."""
    return [page.but(controls=(), private=False) for page in pages if not page.private]


def checked(character: Character[Any], verdict: Verdict) -> Card:
    faults = verdict.faults
    return Card(
        title=f"{names.count(len(faults), 'thing')} to look at" if faults else "A legal character",
        who=character.name,
        tone=Tone.BAD if faults else Tone.GOOD,
        lines=[f"- {escape(fault)}" for fault in faults] or ["It follows the rules of creation."],
        fields=[Field("For the GM", "\n".join(f"- {escape(one)}" for one in verdict.remarks))],
        footer="This is only advice, and leaves out what experience has bought.",
        private=True,
    )


def roster(characters: dict[str, Listed], number: int, command: str) -> Card:
    page = Page.of(list(characters.items()), number, LISTED_A_PAGE)
    lines = [f"**{escape(label)}** · {_played_by(entry)}" for label, entry in page.items]
    return Card(
        title=f"Characters{page.suffix}",
        lines=lines or [f"Nobody yet. Make one with `/{command} create`."],
        controls=page.buttons(lambda other: to(LIST_PAGE, None, other)),
    )


def edit_form(character: Character[Any], game: Game[Any, Any]) -> Form:
    name = Box("name", "Name", character.name, required=True)
    boxes = [name, *forms.boxes(game.edit_form, character)]
    return Form(f"Edit {character.name}", to(SAVE_EDIT, character), boxes)


def confirm_edit(pending: PendingEdit, warning: str, changes: Sequence[Change]) -> Card:
    question = Card(
        title="Make this change?",
        who=pending.name,
        lines=[escape(warning)],
        fields=[Field("What would change", text.changes(changes))],
    )
    return notices.confirmation(question, to(CONFIRM_EDIT, pending))


def confirm_delete(character: Character[Any], command: str) -> Card:
    line = f"The sheet goes; the history stays. `/{command} export` keeps you a copy."
    question = Card(title="Delete this character?", who=character.name, lines=[line])
    return notices.confirmation(question, to(DELETE, character))


def confirm_give(character: Character[Any], owner: int | None) -> Card:
    heir = person(owner) if owner else "the GM, hidden from players"
    line = f"The sheet will belong to {heir}, with all that is private on it."
    question = Card(title="Hand this character over?", who=character.name, lines=[line])
    return notices.confirmation(question, to(GIVE, character, owner))


def _played_by(entry: Listed) -> str:
    if entry.owner:
        players = map(person, entry.players, ("their player", "a second player"))
        who = ", shared with ".join(players)
    elif entry.known_as in {"", entry.name}:
        who = "the GM" if entry.known_as else "the GM (hidden)"
    else:
        who = f"the GM, known as {escape(entry.known_as)}"
    return f"{who} · retired" if entry.retired else who

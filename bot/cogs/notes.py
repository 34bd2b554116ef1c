"""/note"""

import textwrap
from collections.abc import Sequence

from discord import ButtonStyle
from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.core.answers import Answer, InPlace
from bot.core.cards import notices
from bot.core.cards.card import Address, Box, Button, Card, Form, Menu, Option, to
from bot.core.cards.notices import Page
from bot.core.cards.people import person
from bot.core.cards.symbols import LOCK
from bot.core.cards.text import escape
from bot.core.click import Click, StaleError
from bot.core.help import Usage
from bot.core.plugin import Feature
from bot.core.secret_options import Secret
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.store import history
from rules import limits, names, notes
from rules.errors import RuleError
from rules.notes import Note, NoteChanged, NoteRevealed, NoteWritten

PAGE = "note.page"
OPEN = "note.open"
ASK_EDIT = "note.ask_edit"
EDIT = "note.edit"
ASK_DELETE = "note.ask_delete"
DELETE = "note.delete"
REVEAL = "note.reveal"

A_PAGE = 10
BATCH = 100
"""How many notes' entries are read at a time."""


def entry_card(result: NoteWritten | NoteRevealed) -> Card:
    gone = "*It has since been deleted, or revealed in a later entry.*"
    return Card(title=result.summary(), lines=[escape(result.note) or gone])


def changed_card(result: NoteChanged) -> Card:
    return Card(title=result.summary())


def note_card(note: Note, *, may_change: bool = True) -> Card:
    """Only Reveal checks the revision, so that nobody reveals words that they have not read."""
    card = Card(
        title=note.title or "A note",
        who="🔒 Secret: for its writer and the GMs" if note.secret else "",
        lines=[escape(note.text), f"— {person(note.writer)}"],
    )
    if not may_change:
        return card
    return card.with_controls(
        Button("Reveal", to(REVEAL, note), ButtonStyle.primary) if note.secret else None,
        Button("Edit", Address(ASK_EDIT, note.id)),
        Button("Delete", Address(ASK_DELETE, note.id)),
    )


def list_card(page: Page[Note], search: str) -> Card:
    title, only = f"Notes{page.suffix}", f"Only: {escape(search)}" if search else ""
    if not page.items:
        nothing = "Nothing matches." if search else "None yet. Write one with `/note add`."
        return Card(title=title, lines=[only, nothing])
    options = [Option(f"#{one.entry} {one.words}", str(one.id)) for one in page.items]
    return Card(
        title=title,
        lines=[only, *map(_line, page.items)],
        controls=[
            Menu("Open a note", to(OPEN), options),
            *page.buttons(lambda other: to(PAGE, None, other, search)),
        ],
    )


def _line(note: Note) -> str:
    lock, title = LOCK if note.secret else "", f"**{escape(note.title)}:** " if note.title else ""
    opening = next(iter(textwrap.wrap(note.text, 80, max_lines=1, placeholder="…")), "")
    return f"`#{note.entry}` {lock}{title}{escape(opening)}"


class NoteCommands(GroupCog, name="note", description="Clues, names, handouts and plans"):
    @ANY_GAME.command()
    async def add(
        self,
        table: AnyTable,
        text: Range[str, 1, limits.NOTE_TEXT.most],
        title: Range[str, 1, limits.NOTE_TITLE.most] = "",
        secret: Secret = False,
    ) -> Answer:
        """Write down a clue, a name, a handout or a plan

        Args:
            text: What to remember
            title: What to list it under
            secret: Only you and the GMs see it, until one of you reveals it
        """
        own = await table.documents.all(Note, writer=table.user)
        return await _post(
            table, *notes.write(table.user, title, text, secret=secret, has_written=len(own))
        )

    @ANY_GAME.command("list", write=False, private=True)
    async def list_(
        self, table: AnyTable, search: Range[str, 1, limits.NOTE_SEARCH.most] = ""
    ) -> Answer:
        """List the notes that you can see, newest first

        Args:
            search: Only those with all these words, whatever their case or accents
        """
        return await _listed(table, search, 1)

    @ANY_GAME.control(PAGE, write=False, private=True)
    async def turn_page(self, table: AnyTable, click: Click, page: int, search: str = "") -> Answer:
        return InPlace(await _listed(table, search, page))

    @ANY_GAME.control(OPEN, write=False, private=True)
    async def open_(self, table: AnyTable, click: Click) -> Answer:
        note = await _seen(table, int(click.chosen[0]))
        return note_card(note, may_change=table.is_gm or note.writer == table.user)

    @ANY_GAME.control(ASK_EDIT, write=False, private=True)
    async def ask_edit(self, table: AnyTable, click: Click) -> Answer:
        note = await _own(table, click)
        boxes = [
            Box("title", "Title", note.title),
            Box("text", "Text", note.text, long=True, required=True),
        ]
        return Form("Edit the note", to(EDIT, note), boxes)

    @ANY_GAME.control(EDIT)
    async def edit(self, table: AnyTable, click: Click) -> Answer:
        before = await _own(table, click)
        note, result = notes.edit(before, click.typed["title"], click.typed["text"])
        if note != before:
            await table.record(result)
            note = await table.save(note)
        return InPlace(note_card(note).but(private=note.secret or table.from_private_card))

    @ANY_GAME.control(ASK_DELETE, write=False, private=True)
    async def ask_delete(self, table: AnyTable, click: Click) -> Answer:
        note = await _own(table, click)
        question = Card(title="Delete this note?", lines=[_line(note)])
        return notices.confirmation(question, to(DELETE, note))

    @ANY_GAME.control(DELETE, private=True)
    async def delete(self, table: AnyTable, click: Click) -> Answer:
        note = await _own(table, click)
        card = await table.record(notes.delete(note))
        await table.documents.delete(note)
        return InPlace(card.but(private=True))

    @ANY_GAME.control(REVEAL)
    async def reveal(self, table: AnyTable, click: Click) -> Answer:
        card = await _post(table, *notes.reveal(await _own(table, click)))
        return InPlace(card.but(who="Revealed"))


async def _post(table: AnyTable, note: Note, result: NoteWritten | NoteRevealed) -> Card:
    """Record the entry that will hold the note's words, and save the note with its number."""
    await table.record(result)
    return note_card(await table.save(note.but(entry=table.last_entry)))


async def _listed(table: AnyTable, search: str, page: int) -> Card:
    search = names.tidy(search)
    limits.NOTE_SEARCH.check(len(search))
    found = [note async for note in table.documents.each(Note) if note.matches(search)]
    seen = sorted(await _visible(table, found), key=lambda note: -note.entry)
    return list_card(Page.of(seen, page, A_PAGE), search)


async def _visible(table: AnyTable, found: Sequence[Note]) -> list[Note]:
    """Return the caller's own notes, and those whose entries the history shows them."""
    shown: set[int] = set()
    for start in range(0, len(found), BATCH):
        numbers = [note.entry for note in found[start : start + BATCH]]
        shown.update(await history.numbered(table.db, table.campaign.id, table.viewer, numbers))
    return [note for note in found if note.entry in shown or note.writer == table.user]


async def _seen(table: AnyTable, id_: int) -> Note:
    note = await table.documents.get(Note, id_)
    if note is None or not await _visible(table, [note]):
        raise RuleError("That note is no longer there. /note list shows those that are.")
    return note


async def _own(table: AnyTable, click: Click) -> Note:
    """Return the note behind a control, if the caller may change it."""
    note = await _seen(table, click.id)
    if note.writer != table.user and not table.is_gm:
        raise RuleError("That note is not yours. Its writer or a GM can change it.")
    if click.revision not in {0, note.revision}:
        raise StaleError
    return note


USAGE = (
    Usage(
        "note add",
        [
            "/note add text:The ferryman knows the way in title:Harbor",
            "/note add text:The mayor is a mane secret:True",
        ],
        words=(
            "clue, handout, journal, write down, remember, lore, plan, reveal a note, write a "
            "note, private note, memo, jot, record, keep track, names and places, npc notes, "
            "locations, reminder to self, show players a handout"
        ),
        tip="A note takes its place in the story. A secret one does when you press **Reveal**.",
    ),
    Usage(
        "note list",
        ["/note list", "/note list search:ferryman"],
        words=(
            "find a note, search notes, edit a note, delete a note, clues, handouts, my notes, "
            "read notes, notebook, where are my notes"
        ),
        tip="Open a note to read it. Its writer or a GM can edit or delete it.",
    ),
)

FEATURE = Feature(
    cogs=[NoteCommands], documents=[Note], cards=[entry_card, changed_card], usage=USAGE
)

"""Keeps the history's copy of a note's words current, however the note changes."""

from bot.store import search
from bot.store.connection import Connection
from rules.model import Document
from rules.notes import Note


async def copy_words(
    db: Connection, campaign: int, old: Document | None, new: Document | None
) -> None:
    """Blank the entry that held the old note, and fill the one that holds the new."""
    words = {old.entry: ""} if isinstance(old, Note) else {}
    if isinstance(new, Note):
        words[new.entry] = new.words
    for entry, text in words.items():
        query = "SELECT 1 FROM history WHERE campaign = ? AND number = ? AND topic = 'note'"
        if await db.execute_fetchall(query, (campaign, entry)):
            await search.set_note(db, campaign, entry, text)

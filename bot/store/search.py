"""The index of the words in the history. It only finds entries: `history` decides who sees them."""

import sqlite3

from aiosqlite import Connection

from rules import names

NUMBERS = 2**40
"""An entry's row is at `campaign * NUMBERS + number`, so each campaign's are together, in order."""

COPY_STAGED = (
    f"INSERT INTO main.history_words (rowid, words) SELECT :id * {NUMBERS} + rowid, words "
    "FROM staged.history_words ORDER BY rowid"
)


def words(*texts: str) -> str:
    return " ".join(dict.fromkeys(names.search_words(" ".join(texts))))


def pattern(search: str, *, by_start: bool) -> str:
    """Return what matches the entries with all of those words, or with words that start so."""
    return " ".join(f'"{word}"{"*" * by_start}' for word in words(search).split())


async def put(db: Connection, campaign: int, number: int, summary: str, note: str) -> None:
    await db.execute_fetchall(
        "INSERT OR REPLACE INTO history_words (rowid, words) VALUES (?, ?)",
        (campaign * NUMBERS + number, words(summary, note)),
    )


async def set_note(db: Connection, campaign: int, number: int, note: str) -> None:
    """Replace an entry's comment, in the history and here."""
    key = "WHERE campaign = ? AND number = ?"
    await db.execute_fetchall(f"UPDATE history SET note = ? {key}", (note, campaign, number))
    rows = await db.execute_fetchall(f"SELECT summary FROM history {key}", (campaign, number))
    for (summary,) in rows:
        await put(db, campaign, number, summary, note)


async def forget(db: Connection, campaign: int) -> None:
    await db.execute_fetchall(
        "DELETE FROM history_words WHERE rowid > ? AND rowid < ?",
        (campaign * NUMBERS, (campaign + 1) * NUMBERS),
    )
    await purge(db)


async def purge(db: Connection) -> None:
    """Rewrite the index. Until then, deleted words stay in it, marked as such."""
    await db.execute_fetchall("INSERT INTO history_words (history_words) VALUES ('optimize')")


def rebuild(db: sqlite3.Connection) -> None:
    """Index a whole file that is being upgraded or imported."""
    db.create_function("search_words", 2, words)
    db.execute("DELETE FROM history_words")
    db.execute(
        f"INSERT INTO history_words (rowid, words) SELECT campaign * {NUMBERS} + number, "
        f"search_words(summary, note) FROM history WHERE number < {NUMBERS} "
        "ORDER BY campaign, number"
    )

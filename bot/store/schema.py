"""Brings a database file to the current schema."""

from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.store import undo
from bot.store.errors import StorageError

MIGRATIONS = tuple(
    script.read_text(encoding="utf-8")
    for script in sorted(files("migrations").iterdir(), key=lambda script: script.name)
    if script.name.endswith(".sql")
)


async def migrate(connection: aiosqlite.Connection, path: Path) -> None:
    """Foreign keys are off while the scripts run, so that one may rebuild a table."""
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise StorageError(
            "This server's records were written by a newer Igor. Ask whoever hosts Igor to upgrade."
        )
    if version == len(MIGRATIONS):
        return
    if version:
        async with aiosqlite.connect(path.with_suffix(f".schema-{version}.bak")) as copy:
            await connection.backup(copy)
    # executescript commits any open transaction, so this one has to start inside the script.
    # The old state kept for undo is in the old shape, so it goes.
    steps = [
        *MIGRATIONS[version:],
        *undo.forgetting("true"),
        f"PRAGMA user_version = {len(MIGRATIONS)}",
    ]
    await connection.executescript(
        f"PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; {';'.join(steps)}; COMMIT;"
        "PRAGMA foreign_keys = ON;"
    )

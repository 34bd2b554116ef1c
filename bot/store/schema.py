"""Makes a database file, and brings one to the current schema."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import migrations
from bot.store import errors, folder, upgrading
from bot.store.errors import StorageError
from rules.catalogue import Catalogue

MIGRATIONS = tuple(
    script.read_text(encoding="utf-8")
    for script in sorted(files("migrations").iterdir(), key=lambda script: script.name)
    if script.name.endswith(".sql")
)


def require_sqlite() -> None:
    """Refuse to start on an SQLite that lacks something that Igor's statements use."""
    with closing(sqlite3.connect(":memory:")) as db:
        try:
            db.execute("SELECT iif(json_valid('1'), 1, 0)")
            db.execute("CREATE VIRTUAL TABLE words USING fts5 (word)")
        except sqlite3.OperationalError:
            raise StorageError(
                "Igor needs SQLite 3.32 or later with JSON and FTS5, and this Python has "
                f"{sqlite3.sqlite_version}. Use a newer Python, such as one that uv installs."
            ) from None


def create(path: Path) -> None:
    """The file appears whole or not at all, so one without a schema is always a damaged one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with folder.draft_of(path) as draft:
        with closing(sqlite3.connect(draft)) as db:
            db.executescript("PRAGMA synchronous = OFF")
            lay_out(db)
            db.executescript("PRAGMA journal_mode = WAL")
        folder.put_in_place(draft, path)


def version_of(db: sqlite3.Connection) -> int:
    """Refuses a file that this Igor must leave alone."""
    [(version,)] = db.execute("PRAGMA user_version")
    if version < 1:
        raise errors.damaged("it holds none of Igor's records")
    if version > len(MIGRATIONS):
        raise StorageError(
            "This server's records were written by a newer Igor. Ask whoever hosts Igor to upgrade."
        )
    return int(version)


def lay_out(db: sqlite3.Connection) -> None:
    """Make today's tables in an empty database."""
    db.executescript(f"BEGIN; {_script_after(0)}; COMMIT")


def upgrade(db: sqlite3.Connection, version: int, catalogue: Catalogue) -> None:
    """One transaction, so a failure or a kill leaves the old file and no copy need be kept.

    Call it before turning foreign keys on, so that a script may rebuild a table.
    """
    if version == len(MIGRATIONS):
        return
    with db:
        # executescript commits any open transaction, so this one has to start inside the script.
        db.executescript(f"BEGIN IMMEDIATE; {_script_after(version)}")
        upgrading.upgrade(db, catalogue, migrations.steps_after(version))


def _script_after(version: int) -> str:
    return ";".join([*MIGRATIONS[version:], f"PRAGMA user_version = {len(MIGRATIONS)}"])

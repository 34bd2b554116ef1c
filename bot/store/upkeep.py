"""Looking after the data folder: backups, checks, and the files of guilds that have gone."""

import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from bot.store import errors, offline, schema
from bot.store.documents import load
from bot.store.errors import StorageError
from rules import catalogue
from rules.games import GAMES

_SIDE_FILES = ("", "-wal", "-shm")


def make_private(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(0o700)


def guild_of(file: Path) -> int | None:
    stem = file.name.partition(".")[0]
    return int(stem) if stem.isdecimal() else None


def databases(folder: Path) -> list[Path]:
    return sorted(filter(guild_of, folder.glob("*.db")))


def copy(source: Path, target: Path) -> None:
    """A consistent copy, however busy the source. An older copy is replaced only by a whole one."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = target.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with offline.snapshot(source) as db, closing(sqlite3.connect(partial)) as copied:
            db.backup(copied)
            # So that the copy is one file, even while it is being read.
            copied.execute("PRAGMA journal_mode = DELETE")
            _check_integrity(copied)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def restore(backup: Path, folder: Path) -> None:
    """What it replaces is kept beside it."""
    live = folder / f"{guild_of(backup)}.db"
    if live.exists() and _is_open(live):
        raise StorageError("Igor has this server's file open. Stop Igor first.")
    incoming = live.with_suffix(".incoming")
    copy(backup, incoming)
    aside = f"{live.stem}.replaced-{time.time_ns()}"
    for suffix in _SIDE_FILES:
        if (file := folder / f"{live.name}{suffix}").exists():
            file.rename(folder / f"{aside}{suffix}")
    incoming.rename(live)


def check(file: Path) -> None:
    with offline.snapshot(file) as db:
        _check_integrity(db)
        [(version,)] = db.execute("PRAGMA user_version")
        if version > len(schema.MIGRATIONS):
            raise StorageError("It was written by a newer Igor.")
        if version == len(schema.MIGRATIONS):
            _check_contents(db)


def mark_departed(folder: Path, guild: int, *, departed: bool) -> None:
    marker = folder / f"{guild}.left"
    if not departed:
        marker.unlink(missing_ok=True)
    elif marker.with_suffix(".db").exists() and not marker.exists():
        marker.touch()


def take_attendance(folder: Path, present: Collection[int], is_ours: Callable[[int], bool]) -> None:
    """Catch up with the guilds that came and went while Igor was not running."""
    for guild in filter(None, map(guild_of, databases(folder))):
        if is_ours(guild):
            mark_departed(folder, guild, departed=guild not in present)


def departed(folder: Path) -> dict[int, str]:
    """Each guild that has removed Igor, with the day that was noticed."""
    return {
        guild: f"{datetime.fromtimestamp(marker.stat().st_mtime, UTC):%Y-%m-%d}"
        for marker in sorted(folder.glob("*.left"))
        if (guild := guild_of(marker))
    }


def purge(folder: Path, guild: int) -> None:
    for file in folder.glob(f"{guild}.*"):
        file.unlink()


def _check_integrity(db: sqlite3.Connection) -> None:
    [(verdict,), *_] = db.execute("PRAGMA integrity_check")
    if verdict != "ok":
        raise StorageError(f"It is damaged: {verdict}")
    if db.execute("PRAGMA foreign_key_check").fetchone():
        raise StorageError("It is damaged: some rows belong to no campaign.")


def _check_contents(db: sqlite3.Connection) -> None:
    documents = db.execute(
        "SELECT json_extract(c.body, '$.system'), d.kind, d.id, d.body FROM documents AS d "
        "JOIN documents AS c ON (c.campaign, c.kind) = (d.campaign, 'campaign')"
    )
    try:
        for system, kind, id_, body in documents:
            load(catalogue.document_model(kind, GAMES[system]), id_, 0, body)
        for tag, result in db.execute("SELECT tag, result FROM history"):
            catalogue.result_model(tag).model_validate_json(result)
    except (ValidationError, ValueError, KeyError) as error:
        raise StorageError(f"It holds something that Igor cannot read: {error}") from None


def _is_open(file: Path) -> bool:
    with closing(sqlite3.connect(file, timeout=0)) as db:
        try:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK;")
        except sqlite3.Error as error:
            return errors.primary_code(error) == sqlite3.SQLITE_BUSY
    return False

"""Looking after the data folder: checks, and the files of guilds that have gone."""

import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.store import errors, offline, schema
from bot.store.folder import databases, guild_of, remove, remove_copies
from bot.store.parsing import load, load_campaign, load_result
from rules.campaign import Campaign
from rules.catalogue import Catalogue


def make_private(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(0o700)


def check(file: Path, catalogue: Catalogue) -> None:
    """Raises a StorageError unless Igor could read all of it. The file is not changed."""
    with offline.snapshot(file) as db:
        version = schema.version_of(db)
        _check_integrity(db)
        if version == len(schema.MIGRATIONS):
            _check_contents(db, catalogue)
            return
        # The models know only today's shape. SQLite deletes a nameless database, even if killed.
        with closing(sqlite3.connect("")) as upgraded:
            db.backup(upgraded)
            schema.upgrade(upgraded, version, catalogue)
            _check_contents(upgraded, catalogue)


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
    """The marker goes last, so that a purge that is cut short is offered again."""
    remove_copies(folder / f"{guild}.db")
    remove(*sorted(folder.glob(f"{guild}.*"), key=lambda file: file.suffix == ".left"))


def _check_integrity(db: sqlite3.Connection) -> None:
    [(verdict,), *_] = db.execute("PRAGMA integrity_check")
    if verdict != "ok":
        raise errors.damaged(verdict)
    if db.execute("PRAGMA foreign_key_check").fetchone():
        raise errors.damaged("some rows belong to no campaign")


def _check_contents(db: sqlite3.Connection, catalogue: Catalogue) -> None:
    with closing(sqlite3.connect(":memory:")) as new:
        schema.lay_out(new)
        if missing := _tables(new) - _tables(db):
            raise errors.damaged(f"it lacks the table {min(missing)}")
    for id_, body in db.execute(
        "SELECT c.id, d.body FROM campaigns AS c "
        "LEFT JOIN documents AS d ON (d.campaign, d.kind, d.id) = (c.id, ?, c.id)",
        (Campaign.KIND,),
    ):
        _check_documents(db, catalogue, load_campaign(catalogue, id_, 0, body))
    for tag, result in db.execute("SELECT tag, result FROM history"):
        load_result(catalogue, tag, result)


def _check_documents(db: sqlite3.Connection, catalogue: Catalogue, campaign: Campaign) -> None:
    for kind, id_, body in db.execute(
        "SELECT kind, id, body FROM documents WHERE campaign = ?1 UNION ALL "
        "SELECT kind, id, body FROM undo WHERE campaign = ?1 AND body IS NOT NULL",
        (campaign.id,),
    ):
        try:
            model = catalogue.document_model(kind, catalogue.games[campaign.system])
        except KeyError:
            raise errors.damaged("it holds a document of no known kind") from None
        load(model, id_, 0, body)


def _tables(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")}

"""Looking after the data folder: its permissions, and checking its files."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import errors, offline, schema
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


def _check_integrity(db: sqlite3.Connection) -> None:
    scopes = [""]
    # These versions try to write to the index of words, and call a read-only file damaged.
    if (3, 44, 0) <= sqlite3.sqlite_version_info < (3, 45, 1):
        scopes = [f'("{table}")' for table in _tables(db) - {"history_words"}]
    for scope in scopes:
        [(verdict,), *_] = db.execute(f"PRAGMA integrity_check{scope}")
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
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}

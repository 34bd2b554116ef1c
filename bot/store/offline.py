"""Reading a guild's file from the worker process, without the guild's lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.store import errors, folder, history
from bot.store.history import Filter, Viewer
from rules.catalogue import Catalogue
from rules.entry import Entry


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """The file as it is now. Play goes on meanwhile, unseen."""
    folder.inspect(path)
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            db.execute("BEGIN")
            yield db
    except sqlite3.Error as error:
        raise errors.explain(error) from error


@dataclass(frozen=True)
class Reading:
    """One person's view of one campaign's history."""

    catalogue: Catalogue
    path: Path
    campaign: int
    viewer: Viewer

    def entries(self, wanted: Filter) -> Iterator[Entry]:
        """Oldest first."""
        with snapshot(self.path) as db:
            for row in db.execute(*history.query(self.campaign, self.viewer, wanted.tests, "")):
                yield history.entry_of(self.catalogue, row, self.viewer)

import sqlite3
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

from rules.catalogue import Catalogue


class Connection(aiosqlite.Connection):
    """A guild's file, with the models of what it holds. Awaiting it opens it."""

    def __init__(self, catalogue: Catalogue, database: Path | str, **options: Any) -> None:
        super().__init__(partial(sqlite3.connect, database, **options), iter_chunk_size=64)
        self.catalogue = catalogue

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import aiosqlite

from rules.catalogue import Catalogue


class Connection(aiosqlite.Connection):
    """A connection that carries the models of what its file holds. Awaiting it opens it."""

    def __init__(self, connect: Callable[[], sqlite3.Connection], catalogue: Catalogue) -> None:
        super().__init__(connect, iter_chunk_size=64)
        self.catalogue = catalogue

    async def execute_each(self, statement: str, rows: Iterable[Sequence[Any]]) -> None:
        """Like `executemany`, whose cursor would hold the file open until it was collected."""
        cursor = await self.executemany(statement, rows)
        await cursor.close()

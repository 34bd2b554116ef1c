"""A connection that makes few trips to its thread, since a trip costs more than most statements."""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.store import errors
from rules.catalogue import Catalogue

T = TypeVar("T")

BUSY_PAUSE = 0.05
BUSY_PATIENCE = 10.0
WARM_FOR = 60.0
"""The seconds after a trip for which a file's pages are taken to be in memory."""

Values = Sequence[Any] | Mapping[str, Any]
Queue = deque[Callable[[sqlite3.Connection], object]]


class Connection(aiosqlite.Connection):
    """A guild's file, with the models of what it holds. Awaiting it opens it.

    Queued statements run at the start of the next trip, so every read sees what they did.
    """

    def __init__(self, catalogue: Catalogue, database: Path | str, **options: Any) -> None:
        connect = partial(sqlite3.connect, database, check_same_thread=False, **options)
        super().__init__(connect, iter_chunk_size=64)
        self.catalogue = catalogue
        self._warm_until = 0.0
        self._queued: Queue = deque()

    def queue(self, statement: str, values: Values = ()) -> None:
        """For a statement whose result nobody needs. If it fails, so does the next trip."""
        self.queue_work(lambda sql: sql.execute(statement, values))

    def queue_many(self, statement: str, rows: Sequence[Values]) -> None:
        self.queue_work(lambda sql: sql.executemany(statement, rows))

    def queue_work(self, work: Callable[[sqlite3.Connection], object]) -> None:
        self._queued.append(work)

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Call this in SQLite's thread, where any number of statements are one trip."""
        result: T = await self._execute(work, self._conn)
        return result

    async def glance(self, read: Callable[[sqlite3.Connection], T]) -> T:
        """Like `run`, for a few rows by key at the start of a transaction.

        From a file in use they take less time than a trip does, so they are read on the spot.
        """
        is_warm = time.monotonic() < self._warm_until
        if is_warm and len(self._queued) == 1 and not self.in_transaction:  # only its BEGIN
            try:
                self._run(self._queued)
                return read(self._conn)
            except sqlite3.OperationalError as error:
                _raise_unless_busy(error)
        return await self.run(read)

    async def commit(self) -> None:
        if self._queued or self.in_transaction:
            await super().commit()

    async def rollback(self) -> None:
        self._queued = deque()
        await super().rollback()

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        """aiosqlite makes every trip through this method."""
        queued, trip = self._queued, super()._execute
        self._warm_until = time.monotonic() + WARM_FOR
        if not queued:
            return await trip(fn, *args, **kwargs)  # type: ignore[no-untyped-call]

        def after_the_queue() -> Any:
            self._run(queued)
            return fn(*args, **kwargs)

        return await patiently(partial(trip, after_the_queue))

    def _run(self, queued: Queue) -> None:
        while queued:
            # One that fails stays, for a retry and so that nothing commits past it.
            queued[0](self._conn)
            queued.popleft()


async def patiently(attempt: Callable[[], Awaitable[T]]) -> T:
    """Retry while another program holds the file, without tying up a thread in SQLite."""
    for _ in range(round(BUSY_PATIENCE / BUSY_PAUSE)):
        try:
            return await attempt()
        except sqlite3.OperationalError as error:
            _raise_unless_busy(error)
        await asyncio.sleep(BUSY_PAUSE)
    return await attempt()


def _raise_unless_busy(error: sqlite3.OperationalError) -> None:
    if errors.primary_code(error) != sqlite3.SQLITE_BUSY:
        raise error

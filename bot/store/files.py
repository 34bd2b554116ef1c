"""One SQLite file a guild, each used by one transaction at a time."""

import asyncio
import sqlite3
import tempfile
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.store import errors, schema

T = TypeVar("T")

OPEN_FILES = 64
BUSY_PAUSE = 0.05
BUSY_PATIENCE = 10.0

Connection = aiosqlite.Connection


class _Tuned(sqlite3.Connection):
    """Sets itself up as it opens, which saves a trip to its thread."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        try:
            self.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                "PRAGMA foreign_keys = ON; PRAGMA cache_size = -512;"
            )
        except sqlite3.Error:
            self.close()
            raise


@dataclass
class _File:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    connection: Connection | None = None
    users: int = 0

    async def close(self) -> None:
        connection, self.connection = self.connection, None
        if connection:
            await connection.close()


class Store:
    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self._files: OrderedDict[int, _File] = OrderedDict()

    def path(self, guild: int) -> Path:
        return self.data_dir / f"{guild}.db"

    @asynccontextmanager
    async def transaction(
        self, guild: int, *, write: bool, staged: Path | None = None
    ) -> AsyncIterator[Connection]:
        """Commits when the block ends, and rolls back if it raises.

        Reads take the lock too, because a shared connection would show them uncommitted rows.
        A `staged` database is attached under that name for as long as the transaction lasts.
        """
        begin = "BEGIN IMMEDIATE" if write else "BEGIN"
        async with self._connection(guild) as connection:
            if staged:
                await connection.execute_fetchall("ATTACH ? AS staged", (str(staged),))
            try:
                await _patiently(lambda: connection.execute_fetchall(begin))
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise
            finally:
                if staged:
                    await connection.execute_fetchall("DETACH staged")

    @asynccontextmanager
    async def reader(self, guild: int) -> AsyncIterator[Connection]:
        """A read-only connection without the lock, so that a long search holds nobody up."""
        uri = f"{self.path(guild).resolve().as_uri()}?mode=ro"
        try:
            async with aiosqlite.connect(uri, uri=True) as connection:
                yield connection
        except sqlite3.Error as error:
            raise errors.explain(error) from error

    @asynccontextmanager
    async def scratch_file(self) -> AsyncIterator[Path]:
        """A path in the private folder. Deleting a large file is slow, so a thread does it."""
        scratch = tempfile.TemporaryDirectory(dir=self.data_dir, prefix="import-")
        try:
            yield Path(scratch.name) / "staged"
        finally:
            await asyncio.to_thread(scratch.cleanup)

    async def scrub(self, guild: int) -> None:
        """Rewrite the file, since deleted rows linger in its free space and its log."""
        async with self._connection(guild) as connection:
            await connection.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")

    async def release(self, guild: int) -> None:
        """Close the file until it is next needed."""
        if file := self._files.get(guild):
            async with file.lock:
                await file.close()

    async def close(self) -> None:
        for file in list(self._files.values()):
            async with file.lock:
                await file.close()

    @asynccontextmanager
    async def _connection(self, guild: int) -> AsyncIterator[Connection]:
        """The guild's one connection, under its lock."""
        file = self._files.setdefault(guild, _File())
        self._files.move_to_end(guild)
        file.users += 1
        # Closing a file is slow, so room is made while this one is in use.
        crowded = len(self._files) > OPEN_FILES
        making_room = asyncio.create_task(self._close_idle_files()) if crowded else None
        try:
            async with file.lock:
                file.connection = file.connection or await _patiently(lambda: self._open(guild))
                yield file.connection
        except (sqlite3.Error, OSError) as error:
            # The next command opens it afresh, in case the host has mended or replaced it.
            await self.release(guild)
            raise errors.explain(error) from error
        finally:
            file.users -= 1
            if making_room:
                await making_room

    async def _open(self, guild: int) -> Connection:
        path = self.path(guild)
        self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        connection = await aiosqlite.connect(path, timeout=0, isolation_level=None, factory=_Tuned)
        try:
            await schema.migrate(connection, path)
        except BaseException:
            await connection.close()
            raise
        return connection

    async def _close_idle_files(self) -> None:
        while len(self._files) > OPEN_FILES:
            idle = next((guild for guild, file in self._files.items() if not file.users), None)
            if idle is None:
                return
            # Its commits are safe in its log, and its trouble is not the current command's.
            with suppress(sqlite3.Error):
                await self._files.pop(idle).close()


async def _patiently(attempt: Callable[[], Awaitable[T]]) -> T:
    """Retry while another program holds the file, without tying up a thread in SQLite."""
    for _ in range(round(BUSY_PATIENCE / BUSY_PAUSE)):
        try:
            return await attempt()
        except sqlite3.OperationalError as error:
            if errors.primary_code(error) != sqlite3.SQLITE_BUSY:
                raise
        await asyncio.sleep(BUSY_PAUSE)
    return await attempt()

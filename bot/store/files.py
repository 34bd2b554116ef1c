"""One SQLite file a guild, each used by one transaction at a time."""

import asyncio
import logging
import sqlite3
import traceback
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from bot.store import errors, folder, schema, scrubbing
from bot.store.connection import Connection
from bot.store.scrubbing import Scrubber
from rules.catalogue import Catalogue

log = logging.getLogger(__name__)

OPEN_FILES = 64
BUSY_PAUSE = 0.05
BUSY_PATIENCE = 10.0
"""The seconds for which Igor waits while another program has a file locked."""

# fullfsync matters only on macOS, whose plain fsync leaves the data in the drive's cache.
_SETTINGS = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
PRAGMA cache_size = -512;
"""
_BEGIN_WRITING = "BEGIN IMMEDIATE"
_BEGIN_READING = "BEGIN; PRAGMA user_version"
"""BEGIN alone takes no lock, so it would not find that the file is busy."""


@dataclass
class _File:
    path: Path
    catalogue: Catalogue
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    db: Connection | None = None
    mode: int | None = None
    """The permissions that the file had when it was opened."""
    users: int = 0
    timeouts: int = 0
    """How often Igor has given up waiting for another program to unlock it."""

    @asynccontextmanager
    async def use(self, first_statement: str) -> AsyncIterator[Connection]:
        timeouts = self.timeouts
        async with self.lock:
            # Whoever queued behind a wait that timed out has waited long enough too.
            patience = BUSY_PATIENCE if timeouts == self.timeouts else 0
            try:
                yield await self._start(first_statement, patience)
            except (sqlite3.Error, OSError) as error:
                # A cursor that failed half way would hold the file open from the traceback.
                traceback.clear_frames(error.__traceback__)
                # The next command opens it afresh, in case the host has mended or replaced it.
                with suppress(sqlite3.Error):
                    await self.close()
                raise errors.explain(error) from error

    async def close(self) -> None:
        db, self.db = self.db, None
        if db:
            await db.close()

    async def _start(self, statement: str, patience: float) -> Connection:
        """Open the file and run the statement, retrying while another program has it locked."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + patience
        while True:
            try:
                db = await self._open()
                await db.executescript(statement)
            except sqlite3.OperationalError as error:
                if errors.primary_code(error) != sqlite3.SQLITE_BUSY:
                    raise
                if clock() >= deadline:
                    self.timeouts += bool(patience)
                    raise
                await asyncio.sleep(BUSY_PAUSE)
            else:
                return db

    async def _open(self) -> Connection:
        """An open connection would not notice that the host has emptied or mended its file."""
        mode = folder.inspect(self.path)
        if self.db and mode == self.mode:
            return self.db
        await self.close()
        if mode is None:
            await asyncio.to_thread(schema.create, self.path)
            mode = folder.inspect(self.path)
        else:
            folder.share_mode(self.path, mode)
        db = Connection(self._connect_and_upgrade, self.catalogue)
        await db
        self.db, self.mode = db, mode
        return db

    def _connect_and_upgrade(self) -> sqlite3.Connection:
        # With no timeout of SQLite's, the wait for a locked file is one that a shutdown can cancel.
        db = sqlite3.connect(self.path, timeout=0, isolation_level=None)
        try:
            version = schema.version_of(db)
            db.executescript(_SETTINGS)
            schema.upgrade(db, version, self.catalogue)
            db.executescript("PRAGMA foreign_keys = ON")
        except BaseException:
            db.close()
            raise
        return db


class Store:
    def __init__(self, data_dir: Path, catalogue: Catalogue) -> None:
        self.data_dir = data_dir
        self.catalogue = catalogue
        self._files: OrderedDict[int, _File] = OrderedDict()
        self._scrubbers: dict[int, Scrubber] = {}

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
        async with self._connection(guild, _BEGIN_WRITING if write else _BEGIN_READING) as db:
            try:
                if staged:
                    await db.execute_fetchall("ATTACH ? AS staged", (str(staged),))
                yield db
                if db.in_transaction:
                    await db.commit()
            except BaseException:
                await db.rollback()
                raise
            finally:
                if staged:
                    await db.execute_fetchall("DETACH staged")

    @asynccontextmanager
    async def reader(self, guild: int) -> AsyncIterator[Connection]:
        """A read-only connection without the lock, so that a long search holds nobody up."""
        folder.inspect(self.path(guild))
        uri = f"{self.path(guild).resolve().as_uri()}?mode=ro"
        try:
            async with (db := Connection(partial(sqlite3.connect, uri, uri=True), self.catalogue)):
                yield db
        except sqlite3.Error as error:
            raise errors.explain(error) from error

    @asynccontextmanager
    async def scratch_file(self, guild: int) -> AsyncIterator[Path]:
        """A path in the private folder. Deleting a large file is slow, so a thread does it."""
        scratch, scrubber = folder.scratch_for(self.path(guild)), self.scrubber(guild)
        scrubber.imports += 1
        try:
            yield Path(scratch.name) / "staged"
        finally:
            await asyncio.to_thread(scratch.cleanup)
            scrubber.imports -= 1

    def scrubber(self, guild: int) -> Scrubber:
        if guild not in self._scrubbers:
            self._scrubbers[guild] = Scrubber(self.path(guild), partial(self._connection, guild))
        return self._scrubbers[guild]

    def recover(self) -> None:
        """Finish what the last run left undone. Call this once, before any other use."""
        schema.require_sqlite()
        try:
            folder.sweep(self.data_dir)
        except OSError as error:
            log.error("Could not remove a leftover from the data folder: %s", error)
        for guild in scrubbing.owed(self.data_dir):
            self.scrubber(guild).keep_trying()

    async def release(self, guild: int) -> None:
        """Close the file until it is next needed."""
        if file := self._files.get(guild):
            async with file.lock:
                await file.close()

    async def close(self) -> None:
        for scrubber in list(self._scrubbers.values()):
            await scrubber.stop()
        for file in list(self._files.values()):
            async with file.lock:
                await file.close()

    @asynccontextmanager
    async def _connection(self, guild: int, first_statement: str = "") -> AsyncIterator[Connection]:
        """The guild's one connection, under its lock."""
        if guild not in self._files:
            self._files[guild] = _File(self.path(guild), self.catalogue)
        file = self._files[guild]
        self._files.move_to_end(guild)
        file.users += 1
        # Closing a file is slow, so room is made while this one is in use.
        crowded = len(self._files) > OPEN_FILES
        making_room = asyncio.create_task(self._close_idle_files()) if crowded else None
        try:
            async with file.use(first_statement) as db:
                yield db
        finally:
            file.users -= 1
            if making_room:
                await making_room

    async def _close_idle_files(self) -> None:
        while len(self._files) > OPEN_FILES:
            idle = next((guild for guild, file in self._files.items() if not file.users), None)
            if idle is None:
                return
            file = self._files.pop(idle)
            # Its commits are safe in its log, and its trouble is not the current command's.
            with suppress(sqlite3.Error):
                await file.close()

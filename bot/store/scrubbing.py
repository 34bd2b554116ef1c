"""Getting deleted records off the disk: they linger in a file's free space, log and copies.

A marker file is made before the deletion commits and removed once nothing lingers, so a scrub that
a reader delays or a kill cuts short is still finished.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from aiosqlite import Connection

from bot.store import folder
from bot.store.errors import StorageError

log = logging.getLogger(__name__)

PATIENCE = 1.0
"""How long a reply waits for readers to finish."""
READER_PAUSE = 0.2
FAILURE_PAUSE = 60.0
_MARKER = ".scrub"


def owed(data_dir: Path) -> list[int]:
    return list(filter(None, map(folder.guild_of, data_dir.glob(f"*{_MARKER}"))))


class Scrubber:
    """For one guild. `connect` gives its connection, under its lock."""

    def __init__(
        self, database: Path, connect: Callable[[], AbstractAsyncContextManager[Connection]]
    ) -> None:
        self.imports = 0
        """How many are under way. Their scratch files cannot go yet."""
        self._database = database
        self._marker = database.with_suffix(_MARKER)
        self._connect = connect
        self._rewritten = False
        self._retrying: asyncio.Task[None] | None = None

    async def owe(self) -> None:
        """Call this inside the transaction that deletes."""
        self._rewritten = False
        self._marker.touch()
        await asyncio.to_thread(folder.sync, self._marker.parent)

    async def scrub(self) -> bool:
        """Whether all is gone. If not, it goes as soon as it can."""
        try:
            for _ in range(round(PATIENCE / READER_PAUSE)):
                if await self._attempt():
                    return True
                await asyncio.sleep(READER_PAUSE)
        except StorageError as error:
            self._report(error)
        self.keep_trying()
        return False

    def keep_trying(self) -> None:
        if self._retrying is None or self._retrying.done():
            self._retrying = asyncio.create_task(self._retry())

    async def stop(self) -> None:
        if self._retrying:
            self._retrying.cancel()
            await asyncio.wait([self._retrying])

    async def _retry(self) -> None:
        while True:
            try:
                if await self._attempt():
                    return
                await asyncio.sleep(READER_PAUSE)
            except StorageError as error:
                self._report(error)
                await asyncio.sleep(FAILURE_PAUSE)

    async def _attempt(self) -> bool:
        if not self._marker.exists():
            return True
        async with self._connect() as db:
            if not self._rewritten:
                await db.executescript("VACUUM")
                self._rewritten = True
            # The old pages stay for as long as a backup or an export is reading them.
            [(still_read, _, _)] = await db.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            if still_read or self.imports:
                return False
            await asyncio.to_thread(folder.remove_copies, self._database)
            self._marker.unlink(missing_ok=True)
        return True

    def _report(self, error: StorageError) -> None:
        log.error("Deleted records are still in %s: %s", self._database, error.for_host)

"""One timer for each guild that has a reminder to come. The markers on disk outlive a restart."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from discord.utils import utcnow

from bot.store import alarms


class Alarms:
    def __init__(self, data_dir: Path, ring: Callable[[int], None]) -> None:
        self._data_dir = data_dir
        self._ring = ring
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._is_stopped = False
        self.due = alarms.read(data_dir)
        """Unix times, by guild."""

    def start(self, is_ours: Callable[[int], bool]) -> None:
        for guild in filter(is_ours, self.due):
            self.ring_at(guild, self.due[guild])

    def stop(self) -> None:
        self._is_stopped = True
        for timer in self._timers.values():
            timer.cancel()

    async def set(self, guild: int, at: int | None) -> None:
        """Call it under the guild's lock, so that no older time is written last."""
        if at != self.due.get(guild):
            await asyncio.to_thread(alarms.write, self._data_dir, guild, at)
            self.due.pop(guild, None)
        if at is not None:
            self.due[guild] = at
        self.ring_at(guild, at)

    def ring_at(self, guild: int, at: float | None) -> None:
        """Set only the timer."""
        if timer := self._timers.pop(guild, None):
            timer.cancel()
        if at is not None and not self._is_stopped:
            delay = max(0, at - utcnow().timestamp())
            self._timers[guild] = asyncio.get_running_loop().call_later(delay, self._ring, guild)

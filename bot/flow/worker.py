"""One process for heavy work. A thread would share the interpreter, and slow every roll."""

import asyncio
import multiprocessing
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from discord import Interaction

from bot.heavy.process import settle_in
from rules import limits

P = ParamSpec("P")
T = TypeVar("T")


class Worker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._minute = 0
        self._jobs_by_user: Counter[int] = Counter()

    async def run(
        self, interaction: Interaction, job: Callable[P, T], *args: P.args, **options: P.kwargs
    ) -> T:
        """Call a module-level function there. Never call this while holding a guild's lock."""
        self._charge(interaction)
        try:
            started = self._started().submit(job, *args, **options)
        except BrokenProcessPool:
            self.close()
            started = self._started().submit(job, *args, **options)
        return await asyncio.wrap_future(started)

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), settle_in)
        return self._pool

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(wait=False, cancel_futures=True)

    def _charge(self, interaction: Interaction) -> None:
        minute = int(interaction.created_at.timestamp()) // 60
        if minute > self._minute:
            self._minute, self._jobs_by_user = minute, Counter()
        self._jobs_by_user[interaction.user.id] += 1
        limits.HEAVY_JOBS.check(self._jobs_by_user[interaction.user.id])

"""One process for heavy work. A thread would share the interpreter, and slow every roll."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from discord import Interaction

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
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        try:
            return await asyncio.wrap_future(self._pool.submit(job, *args, **options))
        except BrokenProcessPool:
            self.close()
            raise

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


def _settle_in() -> None:
    """Leave Ctrl-C and the processor to the bot, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

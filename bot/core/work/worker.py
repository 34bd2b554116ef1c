"""One worker process, which starts when it is needed and stops when it has been idle."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, TypeVar, cast

from bot.core.work import process
from rules.errors import RuleError

log = logging.getLogger(__name__)

T = TypeVar("T")

IDLE_SECONDS = 300
"""How long a process is kept without a job, by the event loop's clock."""


class WorkerDiedError(RuleError):
    def __init__(self) -> None:
        super().__init__(
            "The process that was working on that was stopped, perhaps because Igor's host ran "
            "out of memory. Ask again, and tell the host if it keeps happening."
        )


class RemoteError(Exception):
    """Carries a job's traceback into the bot's log."""


class Worker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], T]) -> T:
        """Run one job, starting the process if need be. Cancelling this kills the process."""
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            if not await self._is_alive():
                self._start()
            result, traceback = await self._call(job)
        except WorkerDiedError:
            log.warning("A worker process died in the middle of a job")
            raise
        self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)
        if traceback:
            raise result from RemoteError(traceback)
        return cast(T, result)

    def stop(self) -> None:
        """Kill the process, if there is one. The next job starts another."""
        if self._idle_timer:
            self._idle_timer.cancel()
        child, self._process = self._process, None
        if child:
            child.kill()
            # Waiting for a large process to go would hold up the loop.
            asyncio.get_running_loop().run_in_executor(None, _reap, child)

    async def _is_alive(self) -> bool:
        """Ping the process, since one that was killed a moment ago still seems to be running."""
        if self._process:
            with suppress(WorkerDiedError):
                await self._call(os.getpid)
        return self._process is not None

    def _start(self) -> None:
        # Unlike multiprocessing, this needs no helper process and does not import the bot's main.
        self._process = subprocess.Popen(  # noqa: S603
            [sys.executable, "-P", "-m", process.__name__, str(self._niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )

    async def _call(self, job: process.Job) -> Any:
        child = self._process
        assert child and child.stdin and child.stdout  # noqa: S101, PT018
        try:
            return await asyncio.to_thread(_round_trip, job, child.stdin, child.stdout)
        except BaseException:
            self.stop()
            raise


def _round_trip(job: process.Job, jobs: IO[bytes], results: IO[bytes]) -> Any:
    try:
        pickle.dump(job, jobs)
        jobs.flush()
        return pickle.load(results)  # noqa: S301
    except (OSError, EOFError, pickle.UnpicklingError):
        raise WorkerDiedError from None


def _reap(child: subprocess.Popen[bytes]) -> None:
    """Close a killed process's pipes and wait for it to exit."""
    with suppress(OSError), child:
        pass

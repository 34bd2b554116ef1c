"""Which worker a job goes to, and when. Each lane has its own, so quick jobs pass long ones."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import ParamSpec, TypeVar

from discord import Interaction

from bot.core.exchange import Exchange
from bot.core.work.fair_lock import FairLock
from bot.core.work.worker import Worker
from rules import limits
from rules.errors import RuleError

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Lane(Enum):
    """A kind of job, with its worker's niceness and the most seconds that one may run."""

    QUICK = 5, limits.CHART_SECONDS
    """A fraction of a second, such as a chart."""
    SHEETS = 8, limits.SHEET_SECONDS
    """Up to a second: reading or writing a character's sheet."""
    SIMULATION = 10, limits.FORECAST_SECONDS
    """Seconds, such as a forecast."""
    BULK = 15, limits.EXPORT_SECONDS
    """As long as the history is: statistics, exports and imports."""

    def __init__(self, niceness: int, time_limit: limits.Limit) -> None:
        self.niceness = niceness
        self.time_limit = time_limit


class JobTimeoutError(RuleError):
    def __init__(self, limit: limits.Limit) -> None:
        super().__init__(
            f"That took too long, so Igor stopped it: the limit is {limit.most:,} {limit.of}. "
            "Nothing was changed. Ask again, and tell the host if it keeps happening."
        )


class ShuttingDownError(RuleError):
    def __init__(self) -> None:
        super().__init__("Igor is shutting down or restarting. Ask again when it is back.")


class Workers:
    """One worker process for each lane, shared fairly between servers and people."""

    def __init__(self) -> None:
        self._lanes = {lane: (FairLock(), Worker(lane.niceness)) for lane in Lane}
        self._waiting: set[asyncio.Timeout] = set()
        self._running: set[asyncio.Timeout] = set()
        self._is_closing = False
        self._minute = 0
        self._jobs_by_user: Counter[int] = Counter()

    async def run(
        self,
        interaction: Interaction,
        lane: Lane,
        job: Callable[P, T],
        *args: P.args,
        **options: P.kwargs,
    ) -> T:
        """Run a module-level function in the lane's worker. Never hold a guild's lock meanwhile."""
        if self._is_closing:
            raise ShuttingDownError
        self._charge(interaction)
        lock, worker = self._lanes[lane]
        exchange, person = Exchange.of(interaction), interaction.user.id
        shutdown = asyncio.timeout(None)
        self._waiting.add(shutdown)
        try:
            exchange.is_queued = True
            # Outside a server, a person takes turns as a server does.
            async with shutdown, lock.hold(interaction.guild_id or person, person):
                self._waiting.remove(shutdown)
                self._running.add(shutdown)
                exchange.is_queued = False
                return await _run_within(lane.time_limit, worker, partial(job, *args, **options))
        except TimeoutError:
            if shutdown.expired():
                raise ShuttingDownError from None
            raise
        finally:
            self._waiting.discard(shutdown)
            self._running.discard(shutdown)

    def wind_down(self, seconds: float) -> None:
        """Refuse new and waiting jobs now, and running ones that take longer than this."""
        if self._is_closing:
            return
        self._is_closing = True
        now = asyncio.get_running_loop().time()
        for shutdown in self._waiting:
            shutdown.reschedule(now)
        for shutdown in self._running:
            shutdown.reschedule(now + seconds)

    def stop(self) -> None:
        """Kill every worker process."""
        for _, worker in self._lanes.values():
            worker.stop()

    def _charge(self, interaction: Interaction) -> None:
        """Count a command once toward its user's limit, however many jobs it takes."""
        if interaction.extras.get("charged"):
            return
        interaction.extras["charged"] = True
        minute = int(interaction.created_at.timestamp()) // 60
        if minute > self._minute:
            self._minute, self._jobs_by_user = minute, Counter()
        self._jobs_by_user[interaction.user.id] += 1
        limits.HEAVY_JOBS.check(self._jobs_by_user[interaction.user.id])


async def _run_within(limit: limits.Limit, worker: Worker, job: Callable[[], T]) -> T:
    """Run the job, and kill its worker if it is still running at the time limit."""
    try:
        async with asyncio.timeout(limit.most) as deadline:
            return await worker.run(job)
    except TimeoutError:
        if not deadline.expired():
            raise
        log.warning("Killed a worker at the limit of %s %s", limit.most, limit.of)
        raise JobTimeoutError(limit) from None

"""Which worker a job goes to, and when. Each lane has its own, so quick jobs pass long ones."""

import asyncio
from collections import Counter
from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import ParamSpec, TypeVar

from discord import Interaction

from bot.core.exchange import Exchange
from bot.core.work.turns import Turns
from bot.core.work.worker import Worker
from rules import limits
from rules.errors import RuleError

P = ParamSpec("P")
T = TypeVar("T")


class Lane(Enum):
    """How long a job can take. The value is its worker's niceness."""

    QUICK = 5
    """A fraction of a second, such as a chart."""
    SHEETS = 8
    """Up to a second: reading or writing a character's sheet."""
    SIMULATION = 10
    """Seconds, such as a forecast."""
    BULK = 15
    """As long as the history is: statistics, exports and imports."""


class ShuttingDownError(RuleError):
    def __init__(self) -> None:
        super().__init__("Igor is shutting down or restarting. Ask again when it is back.")


class Workers:
    def __init__(self) -> None:
        self._lanes = {lane: (Turns(), Worker(lane.value)) for lane in Lane}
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
        """Call a module-level function there. Never call this while holding a guild's lock."""
        if self._is_closing:
            raise ShuttingDownError
        self._charge(interaction)
        turns, worker = self._lanes[lane]
        exchange, person = Exchange.of(interaction), interaction.user.id
        patience = asyncio.timeout(None)
        self._waiting.add(patience)
        try:
            exchange.is_queued = True
            # Outside a server, a person takes turns as a server does.
            async with patience, turns.take(interaction.guild_id or person, person):
                self._waiting.remove(patience)
                self._running.add(patience)
                exchange.is_queued = False
                return await worker.run(partial(job, *args, **options))
        except TimeoutError:
            if patience.expired():
                raise ShuttingDownError from None
            raise
        finally:
            self._waiting.discard(patience)
            self._running.discard(patience)

    def wind_down(self, seconds: float) -> None:
        """Refuse new and waiting jobs now, and running ones that take longer than this."""
        if self._is_closing:
            return
        self._is_closing = True
        now = asyncio.get_running_loop().time()
        for patience in self._waiting:
            patience.reschedule(now)
        for patience in self._running:
            patience.reschedule(now + seconds)

    def stop(self) -> None:
        for _, worker in self._lanes.values():
            worker.stop()

    def _charge(self, interaction: Interaction) -> None:
        minute = int(interaction.created_at.timestamp()) // 60
        if minute > self._minute:
            self._minute, self._jobs_by_user = minute, Counter()
        self._jobs_by_user[interaction.user.id] += 1
        limits.HEAVY_JOBS.check(self._jobs_by_user[interaction.user.id])

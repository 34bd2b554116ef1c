"""A lock that passes from server to server, and within a server from person to person."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class FairLock:
    def __init__(self) -> None:
        self._queue: dict[int, dict[int, deque[asyncio.Event]]] = {}
        """By server and then by person, each in order. Whoever is at the front has the lock."""

    @asynccontextmanager
    async def hold(self, server: int, person: int) -> AsyncIterator[None]:
        """Wait for this person's turn, and hold the lock for the block."""
        waiter = asyncio.Event()
        self._queue.setdefault(server, {}).setdefault(person, deque()).append(waiter)
        self._wake_first()
        try:
            await waiter.wait()
            yield
        finally:
            self._remove(server, person, waiter)
            self._wake_first()

    def _wake_first(self) -> None:
        if self._queue:
            people = next(iter(self._queue.values()))
            waiters = next(iter(people.values()))
            waiters[0].set()

    def _remove(self, server: int, person: int, waiter: asyncio.Event) -> None:
        people = self._queue[server]
        people[person].remove(waiter)
        if waiter.is_set():
            # They go to the back only now, so that whoever came meanwhile is ahead of them.
            people[person] = people.pop(person)
            self._queue[server] = self._queue.pop(server)
        if not people[person]:
            del people[person]
        if not people:
            del self._queue[server]

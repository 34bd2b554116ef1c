"""A lock that passes from server to server, and within a server from person to person."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Turns:
    def __init__(self) -> None:
        self._line: dict[int, dict[int, deque[asyncio.Event]]] = {}
        """By server and then by person, each in order. Whoever is at the front has the turn."""

    @asynccontextmanager
    async def take(self, server: int, person: int) -> AsyncIterator[None]:
        ticket = asyncio.Event()
        self._line.setdefault(server, {}).setdefault(person, deque()).append(ticket)
        self._call_next()
        try:
            await ticket.wait()
            yield
        finally:
            self._leave(server, person, ticket)
            self._call_next()

    def _call_next(self) -> None:
        if self._line:
            people = next(iter(self._line.values()))
            tickets = next(iter(people.values()))
            tickets[0].set()

    def _leave(self, server: int, person: int, ticket: asyncio.Event) -> None:
        people = self._line[server]
        people[person].remove(ticket)
        if ticket.is_set():
            # They go to the back only now, so that whoever came meanwhile is ahead of them.
            people[person] = people.pop(person)
            self._line[server] = self._line.pop(server)
        if not people[person]:
            del people[person]
        if not people:
            del self._line[server]

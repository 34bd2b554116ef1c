"""Which ready campaign has the demo's one channel.

It works on the store itself, since a visitor may have taken the channel, or the GM's rights.
"""

from itertools import chain, count

from bot.store import campaigns
from bot.store.files import Store
from rules import names

OLD_COPIES_KEPT = 20
"""Well within a server's limit on campaigns."""


class Seating:
    def __init__(self, store: Store, guild: int, channel: int) -> None:
        self._store = store
        self._guild = guild
        self._channel = channel
        self._latest: dict[str, int] = {}
        """The id of the newest copy of each ready campaign."""
        self._old_copies: list[int] = []

    async def seated(self) -> str | None:
        """The name of the ready campaign whose newest copy has the channel, if any has."""
        holder = await self._holder()
        return next((name for name, id_ in self._latest.items() if id_ == holder), None)

    async def seat(self, name: str) -> bool:
        """False if there is no copy of it, or a visitor has deleted that."""
        async with self._store.transaction(self._guild, write=True) as db:
            for campaign in await campaigns.every(db):
                if campaign.id == self._latest.get(name):
                    await campaigns.bind(db, self._channel, campaign)
                    return True
        return False

    async def vacate_for(self, name: str) -> str:
        """Free the channel for a new copy, and return a name that it can have."""
        if name in self._latest:
            self._old_copies.append(self._latest.pop(name))
        async with self._store.transaction(self._guild, write=True) as db:
            await campaigns.release(db, self._channel)
            for campaign in await campaigns.every(db):
                if campaign.id in self._old_copies[:-OLD_COPIES_KEPT]:
                    await campaigns.delete(db, campaign)
            taken = {names.key(campaign.name) for campaign in await campaigns.every(db)}
        numbered = (f"{name} {number}" for number in count(2))
        return next(one for one in chain([name], numbered) if names.key(one) not in taken)

    async def note(self, name: str) -> None:
        """The campaign that now has the channel is the newest copy of this one."""
        if holder := await self._holder():
            self._latest[name] = holder

    async def _holder(self) -> int | None:
        async with self._store.transaction(self._guild, write=False) as db:
            campaign = await campaigns.nearest(db, [self._channel])
        return campaign.id if campaign else None

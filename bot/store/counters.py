"""A campaign's next ids, revisions and entry numbers: read once a transaction, then counted."""

from bot.store.connection import Connection

REVISIONS = "revision"
THINGS = "thing"
"""It numbers the things inside documents. Each kind of document has a counter of its own name."""
_ENTRIES = "entry number"
"""It is never stored, because the history itself knows."""


class Counters:
    def __init__(self, db: Connection, campaign: int) -> None:
        self._db = db
        self.campaign = campaign
        self._values: dict[str, int] = {}

    async def take(self, name: str, count: int = 1) -> int:
        """The first of so many new numbers."""
        last = await self._advance(name, count)
        await self._db.execute_fetchall(
            "INSERT OR REPLACE INTO counters VALUES (?, ?, ?)", (self.campaign, name, last)
        )
        return last - count + 1

    async def take_entry(self) -> int:
        return await self._advance(_ENTRIES, 1)

    async def _advance(self, name: str, count: int) -> int:
        if not self._values:
            rows = await self._db.execute_fetchall(
                "SELECT name, value FROM counters WHERE campaign = ?1 UNION ALL "
                "SELECT ?2, coalesce(max(number), 0) FROM history WHERE campaign = ?1",
                (self.campaign, _ENTRIES),
            )
            self._values = {row[0]: row[1] for row in rows}
        self._values[name] = self._values.get(name, 0) + count
        return self._values[name]

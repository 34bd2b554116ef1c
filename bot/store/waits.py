"""How long each thing has waited, and when its next reminder is due. It holds no user ids."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from bot.store.connection import Connection
from rules.model import Key

_DUE_AT = "counted_from + 3600 * nullif(json_extract(body, '$.house_rules.remind_after'), 0)"
_UNREMINDED = (
    "FROM waits CROSS JOIN documents ON (documents.campaign, documents.kind, documents.id) "
    "= (waits.campaign, 'campaign', waits.campaign) WHERE reminders_left"
)
NEXT_DUE = f"SELECT min({_DUE_AT}) {_UNREMINDED}"


class WaitRow(NamedTuple):
    """Its times are in Unix time."""

    campaign: int
    kind: str
    id: int
    part: int
    step: str
    """When this changes, it is a new wait."""
    awaited: list[int]
    """The characters whose players must act. With none, the GM must."""
    channel: int
    open_label: str
    """What to call it in that channel, or nothing if not everyone there may know of it."""
    since: int
    nudged_at: int
    reminders_left: int
    """The last one is the GM's."""
    counted_from: int
    """When the wait for the next reminder began."""

    @property
    def key(self) -> Key:
        return self.kind, self.id


async def of_campaign(db: Connection, campaign: int) -> dict[tuple[Key, int], WaitRow]:
    """Return its rows by document and part."""
    found = await db.execute_fetchall("SELECT * FROM waits WHERE campaign = ?", (campaign,))
    return {(row.key, row.part): row for row in map(_row, found)}


async def put(db: Connection, rows: Iterable[WaitRow]) -> None:
    if values := [
        [json.dumps(one) if isinstance(one, list) else one for one in row] for row in rows
    ]:
        marks = ", ".join("?" * len(WaitRow._fields))
        await db.execute_each(f"INSERT OR REPLACE INTO waits VALUES ({marks})", values)


async def remove(db: Connection, rows: Iterable[WaitRow]) -> None:
    if keys := [(row.campaign, *row.key, row.part) for row in rows]:
        await db.execute_each(
            "DELETE FROM waits WHERE (campaign, kind, id, part) = (?, ?, ?, ?)", keys
        )


async def next_due(db: Connection) -> int | None:
    """Return when the guild's next reminder is due, if any is."""
    [(at,)] = await db.execute_fetchall(NEXT_DUE)
    return None if at is None else int(at)


async def due(db: Connection, now: int) -> list[WaitRow]:
    query = f"SELECT waits.* {_UNREMINDED} AND {_DUE_AT} <= ? ORDER BY since"
    return list(map(_row, await db.execute_fetchall(query, (now,))))


def _row(values: Sequence[Any]) -> WaitRow:
    row = WaitRow(*values)
    return row._replace(awaited=json.loads(str(row.awaited)))

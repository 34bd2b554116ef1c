"""What is kept by channel, when a channel is deleted or a fight moves.

A fight with no channel is stranded: it has a small number in place of a channel's id. Its old
states for undo move with it, so an undo never leaves it in two places.
"""

import json

from bot.store.connection import Connection
from rules.model import LOWEST_CHANNEL_ID

_FIGHTS = "kind IN (SELECT value FROM json_each(:kinds))"
# Campaign by campaign, so that the primary key of the documents finds them.
_HOMES = (
    "SELECT d.campaign, d.id FROM campaigns AS c CROSS JOIN documents AS d "
    f"ON d.campaign = c.id AND {_FIGHTS} UNION SELECT campaign, id FROM undo WHERE {_FIGHTS}"
)


def in_use_by_next_trip(db: Connection) -> list[int]:
    """A list that the next read or commit fills with the channels in use."""
    query = (
        f"SELECT id FROM ({_HOMES}) WHERE id >= :lowest "
        "UNION SELECT channel FROM boards UNION SELECT channel FROM bindings"
    )
    in_use: list[int] = []
    db.queue_work(lambda sql: in_use.extend(id_ for (id_,) in sql.execute(query, _values(db))))
    return in_use


async def forget(db: Connection, channel: int) -> None:
    """Strand a deleted channel's fights, and drop its boards and its binding."""
    query = f"SELECT campaign FROM ({_HOMES}) WHERE id = :channel"
    for (campaign,) in await db.execute_fetchall(query, _values(db, channel=channel)):
        await _strand(db, campaign, channel)
    for table in "boards", "bindings":
        await db.execute_fetchall(f"DELETE FROM {table} WHERE channel = ?", (channel,))


async def move_fight(db: Connection, campaign: int, old: int, new: int) -> None:
    # An undo may yet bring back a fight that ended there, and must not overwrite this one.
    await _strand(db, campaign, new)
    await _renumber(db, campaign, old, new)


async def next_stranded(db: Connection, campaign: int, channel: int) -> int | None:
    """The first fight that has no channel, unless this channel has one of its own."""
    rows = await db.execute_fetchall(
        f"SELECT id FROM documents WHERE campaign = :campaign AND {_FIGHTS} "
        "AND (id < :lowest OR id = :channel)",
        _values(db, campaign=campaign, channel=channel),
    )
    ids: list[int] = [id_ for (id_,) in rows]
    return None if channel in ids else min(ids, default=None)


async def _strand(db: Connection, campaign: int, channel: int) -> None:
    [(unused,)] = await db.execute_fetchall(
        f"SELECT coalesce(max(id), 0) + 1 FROM ({_HOMES}) "
        "WHERE campaign = :campaign AND id < :lowest",
        _values(db, campaign=campaign),
    )
    await _renumber(db, campaign, channel, unused)


async def _renumber(db: Connection, campaign: int, old: int, new: int) -> None:
    for table in "documents", "undo":
        await db.execute_fetchall(
            f"UPDATE {table} SET id = :new WHERE campaign = :campaign AND {_FIGHTS} AND id = :old",
            _values(db, campaign=campaign, old=old, new=new),
        )


def _values(db: Connection, **more: int) -> dict[str, int | str]:
    return {"kinds": json.dumps(db.catalogue.channel_kinds), "lowest": LOWEST_CHANNEL_ID, **more}

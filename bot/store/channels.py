"""What is kept by channel, when a channel is deleted or a fight moves.

A fight with no channel is stranded: it has a small number in place of a channel's id. Its old
states for undo move with it, so an undo never leaves it in two places.
"""

from bot.store.connection import Connection
from rules.model import LOWEST_CHANNEL_ID


async def in_use(db: Connection) -> set[int]:
    """The channels that have a campaign, a fight or a live card."""
    query = (
        f"{_homes(db)} UNION ALL SELECT campaign, channel FROM live_cards "
        "UNION ALL SELECT campaign, channel FROM bindings"
    )
    return {id_ for _, id_ in await db.execute_fetchall(query) if id_ >= LOWEST_CHANNEL_ID}


async def forget(db: Connection, channel: int) -> None:
    """Strand a deleted channel's fights, and drop its live cards and its binding."""
    query = f"SELECT DISTINCT campaign FROM ({_homes(db)}) WHERE id = ?"
    for (campaign,) in await db.execute_fetchall(query, (channel,)):
        await _strand(db, campaign, channel)
    for table in "live_cards", "bindings":
        await db.execute_fetchall(f"DELETE FROM {table} WHERE channel = ?", (channel,))


async def move_fight(db: Connection, campaign: int, old: int, new: int) -> None:
    # An undo may yet bring back a fight that ended there, and must not overwrite this one.
    await _strand(db, campaign, new)
    await _renumber(db, campaign, old, new)


async def next_stranded(db: Connection, campaign: int, channel: int) -> int | None:
    """The first fight that has no channel, unless this channel has one of its own."""
    rows = await db.execute_fetchall(
        f"SELECT id FROM documents WHERE campaign = ? AND {_is_fight(db)} AND (id < ? OR id = ?)",
        (campaign, LOWEST_CHANNEL_ID, channel),
    )
    ids: list[int] = [id_ for (id_,) in rows]
    return None if channel in ids else min(ids, default=None)


async def _strand(db: Connection, campaign: int, channel: int) -> None:
    [(unused,)] = await db.execute_fetchall(
        f"SELECT coalesce(max(id), 0) + 1 FROM ({_homes(db)}) WHERE campaign = ? AND id < ?",
        (campaign, LOWEST_CHANNEL_ID),
    )
    await _renumber(db, campaign, channel, unused)


async def _renumber(db: Connection, campaign: int, old: int, new: int) -> None:
    for table in "documents", "undo":
        await db.execute_fetchall(
            f"UPDATE {table} SET id = ? WHERE campaign = ? AND {_is_fight(db)} AND id = ?",
            (new, campaign, old),
        )


def _homes(db: Connection) -> str:
    """The campaign and id of each fight, and of each old state of one.

    A plain UNION or a subquery of kinds would need a temporary table, which costs more than the
    search. It goes campaign by campaign, so that the primary key of the documents finds them.
    """
    return (
        "SELECT d.campaign, d.id FROM campaigns AS c CROSS JOIN documents AS d "
        f"ON d.campaign = c.id AND {_is_fight(db)} "
        f"UNION ALL SELECT campaign, id FROM undo WHERE {_is_fight(db)}"
    )


def _is_fight(db: Connection) -> str:
    kinds = ", ".join(f"'{kind}'" for kind in db.catalogue.channel_kinds)
    return f"kind IN ({kinds})"

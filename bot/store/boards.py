"""Which message is each channel's live board."""

import sqlite3

from bot.store.connection import Connection


async def of(db: Connection, campaign: int) -> dict[int, int]:
    """Message ids by channel."""
    return await db.run(lambda sql: read(sql, campaign))


def read(sql: sqlite3.Connection, campaign: int) -> dict[int, int]:
    return dict(sql.execute("SELECT channel, message FROM boards WHERE campaign = ?", (campaign,)))


def move(db: Connection, campaign: int, channel: int, message: int | None) -> None:
    db.queue("DELETE FROM boards WHERE campaign = ? AND channel = ?", (campaign, channel))
    if message:
        db.queue(
            "INSERT INTO boards SELECT id, ?, ? FROM campaigns WHERE id = ?",
            (channel, message, campaign),
        )

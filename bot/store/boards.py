"""Which message is each channel's live board."""

from bot.store.connection import Connection


async def of(db: Connection, campaign: int) -> dict[int, int]:
    """Message ids by channel."""
    query = "SELECT channel, message FROM boards WHERE campaign = ?"
    return {row[0]: row[1] for row in await db.execute_fetchall(query, (campaign,))}


async def move(db: Connection, campaign: int, channel: int, message: int | None) -> None:
    await db.execute_fetchall(
        "DELETE FROM boards WHERE campaign = ? AND channel = ?", (campaign, channel)
    )
    if message:
        await db.execute_fetchall(
            "INSERT INTO boards SELECT id, ?, ? FROM campaigns WHERE id = ?",
            (channel, message, campaign),
        )

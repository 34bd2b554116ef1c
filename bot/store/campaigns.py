"""A guild's campaigns, and the channels that they are bound to."""

import json
from collections.abc import Sequence

from bot.store import search
from bot.store.connection import Connection
from bot.store.documents import Documents
from bot.store.parsing import load_campaign
from rules.campaign import Campaign


async def nearest(db: Connection, channels: Sequence[int]) -> Campaign | None:
    """The campaign of the first of these channels that has one."""
    rows = await db.execute_fetchall(
        "SELECT d.id, d.revision, d.body FROM json_each(?) AS wanted "
        "CROSS JOIN bindings AS b ON b.channel = wanted.value "
        "CROSS JOIN documents AS d ON (d.campaign, d.kind, d.id) = (b.campaign, ?, b.campaign) "
        "ORDER BY wanted.key LIMIT 1",
        (json.dumps(channels), Campaign.KIND),
    )
    return next((load_campaign(db.catalogue, *row) for row in rows), None)


async def every(db: Connection) -> list[Campaign]:
    rows = await db.execute_fetchall(
        "SELECT d.id, d.revision, d.body FROM campaigns AS c "
        "CROSS JOIN documents AS d ON (d.campaign, d.kind, d.id) = (c.id, ?, c.id) ORDER BY c.id",
        (Campaign.KIND,),
    )
    return [load_campaign(db.catalogue, *row) for row in rows]


async def create(db: Connection, campaign: Campaign) -> Campaign:
    inserted = await db.execute("INSERT INTO campaigns DEFAULT VALUES")
    campaign = campaign.but(id=inserted.lastrowid)
    return await Documents(db, campaign).save(campaign)


async def get(db: Connection, id_: int) -> Campaign | None:
    return next((campaign for campaign in await every(db) if campaign.id == id_), None)


async def delete(db: Connection, campaign: Campaign) -> None:
    await db.execute_fetchall("DELETE FROM campaigns WHERE id = ?", (campaign.id,))
    await search.forget(db, campaign.id)


async def bind(db: Connection, channel: int, campaign: Campaign) -> None:
    await db.execute_fetchall(
        "INSERT OR REPLACE INTO bindings VALUES (?, ?)", (channel, campaign.id)
    )


async def release(db: Connection, channel: int) -> None:
    await db.execute_fetchall("DELETE FROM bindings WHERE channel = ?", (channel,))


async def channels(db: Connection, campaign: Campaign) -> list[int]:
    rows = await db.execute_fetchall(
        "SELECT channel FROM bindings WHERE campaign = ? ORDER BY channel", (campaign.id,)
    )
    return [channel for (channel,) in rows]

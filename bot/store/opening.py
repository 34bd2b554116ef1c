"""What nearly every command starts by reading: the channel's campaign, and the caller's own."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.store import errors
from bot.store.connection import Connection
from bot.store.parsing import load_campaign
from bot.store.rows import Rows
from rules.campaign import Campaign

_FIND = (
    "SELECT campaign, EXISTS (SELECT 1 FROM history WHERE interaction = ?) "
    "FROM json_each(?) CROSS JOIN bindings ON channel = value ORDER BY key LIMIT 1"
)


class Opening(NamedTuple):
    campaign: Campaign
    already_applied: bool
    """Whether the history has this interaction already."""
    rows: Rows


async def read(
    db: Connection, channels: Sequence[int], user: int, interaction: int
) -> Opening | None:
    """For the campaign bound to the first of these channels that has one."""
    for id_, applied in await db.execute_fetchall(_FIND, (interaction, json.dumps(channels))):
        rows, key = Rows(db, id_), (Campaign.KIND, id_)
        await rows.fetch([key, *((model.KIND, user) for model in db.catalogue.personal)])
        if (row := await rows.get(key)) is None:
            raise errors.damaged(f"campaign {id_} is missing")
        return Opening(load_campaign(db.catalogue, *row), bool(applied), rows)
    return None

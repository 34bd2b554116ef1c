"""The first read of nearly every command, as one query because each costs a thread hop."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from aiosqlite import Connection

from bot.store.documents import Documents, load
from rules.campaign import Campaign
from rules.character import Character, Seat
from rules.genius.macros import Macros

_QUERY = f"""
SELECT
    EXISTS (SELECT 1 FROM history WHERE interaction = :interaction),
    c.id, c.revision, c.body, s.id, s.revision, s.body, m.id, m.revision, m.body,
    p.id, p.revision, p.body
FROM json_each(:channels) AS wanted
CROSS JOIN bindings AS b ON b.channel = wanted.value
CROSS JOIN documents AS c ON (c.campaign, c.kind) = (b.campaign, '{Campaign.KIND}')
    AND c.id = b.campaign
LEFT JOIN documents AS s ON (s.campaign, s.kind, s.id) = (b.campaign, '{Seat.KIND}', :user)
LEFT JOIN documents AS m ON (m.campaign, m.kind, m.id) = (b.campaign, '{Macros.KIND}', :user)
LEFT JOIN documents AS p ON (p.campaign, p.kind) = (b.campaign, '{Character.KIND}')
    AND p.id = json_extract(s.body, '$.character')
ORDER BY wanted.key LIMIT 1
"""


class Opening(NamedTuple):
    already_applied: bool
    campaign: Campaign
    documents: Documents
    """With the user's seat, macros and current character at hand."""


async def read(
    db: Connection, channels: Sequence[int], user: int, interaction: int
) -> Opening | None:
    """For the campaign bound to the first of these channels that has one."""
    values = {"channels": json.dumps(channels), "user": user, "interaction": interaction}
    for row in await db.execute_fetchall(_QUERY, values):
        campaign = load(Campaign, *row[1:4])
        known = {
            (Seat.KIND, user): row[4:7],
            (Macros.KIND, user): row[7:10],
            (Character.KIND, row[10]): row[10:],
        }
        rows = {key: found if found[0] else None for key, found in known.items()}
        return Opening(bool(row[0]), campaign, Documents(db, campaign.id, rows))
    return None

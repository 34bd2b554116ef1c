"""The first read of nearly every command, as one query because each costs a thread hop."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from aiosqlite import Connection

from bot.store.documents import Documents
from bot.store.parsing import Stored, load
from rules.campaign import Campaign
from rules.character import Character, Seat
from rules.genius.macros import Macros

_USER, _SEATED = ":user", "json_extract(d1.body, '$.character')"
_WANTED = (
    (Campaign.KIND, "b.campaign"),
    (Seat.KIND, _USER),
    (Macros.KIND, _USER),
    (Character.KIND, _SEATED),
)
"""All that a roll reads: each kind, and the SQL for its id."""

_COLUMNS = ", ".join(f"{id_}, d{n}.revision, d{n}.body" for n, (_, id_) in enumerate(_WANTED))
_JOINS = " ".join(
    f"LEFT JOIN documents AS d{n} "
    f"ON (d{n}.campaign, d{n}.kind, d{n}.id) = (b.campaign, '{kind}', {id_})"
    for n, (kind, id_) in enumerate(_WANTED)
)
_QUERY = (
    f"SELECT EXISTS (SELECT 1 FROM history WHERE interaction = :interaction), {_COLUMNS} "
    "FROM json_each(:channels) AS place CROSS JOIN bindings AS b ON b.channel = place.value "
    f"{_JOINS} ORDER BY place.key LIMIT 1"
)


class Opening(NamedTuple):
    already_applied: bool
    campaign: Campaign
    documents: Documents


async def read(
    db: Connection, channels: Sequence[int], user: int, interaction: int
) -> Opening | None:
    """For the campaign bound to the first of these channels that has one."""
    values = {"channels": json.dumps(channels), "user": user, "interaction": interaction}
    for applied, *columns in await db.execute_fetchall(_QUERY, values):
        rows = list(zip(columns[::3], columns[1::3], columns[2::3], strict=True))
        known: dict[tuple[str, int], Stored | None] = {
            (kind, row[0]): row if row[2] else None
            for (kind, _), row in zip(_WANTED, rows, strict=True)
        }
        campaign = load(Campaign, *rows[0])
        return Opening(bool(applied), campaign, Documents(db, campaign, channels, known))
    return None

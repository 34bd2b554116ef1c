"""The first read of nearly every command, as one query because each costs a thread hop."""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.documents import Documents
from bot.store.parsing import Stored, load_campaign
from rules.campaign import Campaign
from rules.character import Character, Seat
from rules.model import Document

_SEATED = "json_extract(d1.body, '$.character')"


@cache
def _query(personal: tuple[type[Document], ...]) -> tuple[list[str], str]:
    """All that a roll reads: the campaign, the caller's own documents and their character."""
    # Each kind, and the SQL for its id. The seat keeps second place, where `_SEATED` finds it.
    wanted = {Campaign.KIND: "b.campaign", Seat.KIND: ":user", Character.KIND: _SEATED}
    wanted |= {model.KIND: ":user" for model in personal}
    columns = ", ".join(f"{id_}, d{n}.revision, d{n}.body" for n, id_ in enumerate(wanted.values()))
    joins = " ".join(
        f"LEFT JOIN documents AS d{n} "
        f"ON (d{n}.campaign, d{n}.kind, d{n}.id) = (b.campaign, '{kind}', {id_})"
        for n, (kind, id_) in enumerate(wanted.items())
    )
    return list(wanted), (
        f"SELECT EXISTS (SELECT 1 FROM history WHERE interaction = :interaction), {columns} "
        "FROM json_each(:channels) AS place CROSS JOIN bindings AS b ON b.channel = place.value "
        f"{joins} ORDER BY place.key LIMIT 1"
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
    kinds, query = _query(db.catalogue.personal)
    for applied, *columns in await db.execute_fetchall(query, values):
        rows = list(zip(columns[::3], columns[1::3], columns[2::3], strict=True))
        known: dict[tuple[str, int], Stored | None] = {
            (kind, row[0]): row if row[2] else None for kind, row in zip(kinds, rows, strict=True)
        }
        campaign = load_campaign(db.catalogue, *rows[0])
        return Opening(bool(applied), campaign, Documents(db, campaign, channels, known))
    return None

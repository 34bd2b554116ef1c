"""The posted messages that Igor keeps current: boards, and the cards of pending documents."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.store.connection import Connection
from rules.model import Key

BOARD = "board"
"""Takes the place of a document's kind. A board's id is its channel's."""


class LiveCard(NamedTuple):
    shows: Key
    channel: int
    message: int


async def find(db: Connection, campaign: int, keys: Iterable[Key]) -> list[LiveCard]:
    """Return the cards of those documents, and all of the campaign's boards."""
    rows = await db.execute_fetchall(
        "SELECT kind, id, channel, message FROM live_cards WHERE campaign = ? AND (kind = ? "
        "OR json_array(kind, id) IN (SELECT json(value) FROM json_each(?)))",
        (campaign, BOARD, json.dumps(list(keys))),
    )
    return [LiveCard((kind, id_), channel, message) for kind, id_, channel, message in rows]


async def board(db: Connection, campaign: int, channel: int) -> LiveCard | None:
    return next((one for one in await find(db, campaign, []) if one.channel == channel), None)


async def add(db: Connection, campaign: int, card: LiveCard) -> None:
    """Do nothing if the campaign has been deleted meanwhile."""
    await db.execute_fetchall(
        "INSERT OR IGNORE INTO live_cards SELECT id, ?, ?, ?, ? FROM campaigns WHERE id = ?",
        (*card.shows, card.channel, card.message, campaign),
    )


async def remove(db: Connection, campaign: int, cards: Iterable[LiveCard]) -> None:
    await db.execute_each(
        "DELETE FROM live_cards WHERE (campaign, kind, id, message) = (?, ?, ?, ?)",
        [(campaign, *card.shows, card.message) for card in cards],
    )

"""The old state kept for undo, and which action is next to be undone."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from bot.store.connection import Connection
from rules import limits
from rules.campaign import Campaign
from rules.character import Character

FLOOR = "undo floor"
"""The counter at and below which the old state of actions is no longer kept."""
SEARCH_DEPTH = 20_000

OldBodies = Mapping[tuple[str, int], str | None]
"""By kind and id. None for a document that did not exist."""


class Action(NamedTuple):
    number: int
    threw_dice: bool
    by_gm: bool


def keep(db: Connection, campaign: int, action: int, old: OldBodies) -> None:
    """Keep this action's old state, and drop that of any which is now too far back."""
    db.queue_many(
        "INSERT INTO undo VALUES (?, ?, ?, ?, ?)",
        [(campaign, action, *key, body) for key, body in old.items()],
    )
    db.queue(
        "INSERT OR REPLACE INTO counters SELECT ?1, ?2, action FROM undo WHERE campaign = ?1 "
        "GROUP BY action ORDER BY action DESC LIMIT 1 OFFSET ?3",
        (campaign, FLOOR, limits.UNDO.most),
    )
    db.queue(
        "DELETE FROM undo WHERE campaign = ?1 "
        "AND action <= (SELECT value FROM counters WHERE campaign = ?1 AND name = ?2)",
        (campaign, FLOOR),
    )


def forgetting(campaigns: str) -> tuple[str, str]:
    """Statements that end all undo for the campaigns matching a test on `campaign`."""
    floors = f"SELECT campaign, '{FLOOR}', max(number) FROM history WHERE {campaigns} GROUP BY 1"
    return f"DELETE FROM undo WHERE {campaigns}", f"INSERT OR REPLACE INTO counters {floors}"


async def latest(db: Connection, campaign: int, actor: int | None) -> Action | None:
    """The last action not yet undone: anyone's, or one person's."""
    [(floor, newest)] = await db.execute_fetchall(
        "SELECT coalesce((SELECT value FROM counters WHERE campaign = ?1 AND name = ?2), 0), "
        "coalesce((SELECT max(number) FROM history WHERE campaign = ?1), 0)",
        (campaign, FLOOR),
    )
    rows = await db.execute_fetchall(
        "SELECT action, threw_dice, by_gm FROM history WHERE campaign = ?1 AND number > ?2 "
        "AND action > ?2 AND NOT undone AND (?3 IS NULL OR actor = ?3) "
        "ORDER BY number DESC LIMIT 1",
        (campaign, max(floor, newest - SEARCH_DEPTH), actor),
    )
    return next((Action(number, bool(threw), bool(by_gm)) for number, threw, by_gm in rows), None)


async def old_bodies(db: Connection, campaign: int, action: int) -> OldBodies:
    query = "SELECT kind, id, body FROM undo WHERE campaign = ? AND action = ?"
    rows = await db.execute_fetchall(query, (campaign, action))
    return {(kind, id_): body for kind, id_, body in rows}


async def is_built_on(db: Connection, campaign: int, action: int, old: OldBodies) -> bool:
    """Whether a later action changed the same things, used the same sheets, or moved the clock."""
    later = await db.execute_fetchall(
        "SELECT DISTINCT kind, id FROM undo WHERE campaign = ? AND action > ?", (campaign, action)
    )
    if any((kind, id_) in old or kind == Campaign.KIND for kind, id_ in later):
        return True
    sheets = [id_ for kind, id_ in old if kind == Character.KIND]
    return bool(
        await db.execute_fetchall(
            "SELECT 1 FROM history, json_each(sheets_read) AS sheet WHERE campaign = ?1 "
            "AND number > ?2 AND action > ?2 AND NOT undone "
            "AND sheet.value IN (SELECT value FROM json_each(?3)) LIMIT 1",
            (campaign, action, json.dumps(sheets)),
        )
    )


async def mark_undone(db: Connection, campaign: int, action: int, last_entry: int) -> None:
    await db.execute_fetchall(
        "UPDATE history SET undone = 1 WHERE campaign = ? AND number BETWEEN ? AND ?",
        (campaign, action, last_entry),
    )
    await db.execute_fetchall(
        "DELETE FROM undo WHERE campaign = ? AND action = ?", (campaign, action)
    )

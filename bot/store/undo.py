"""The old state kept for undo, and the actions that can still be undone."""

import asyncio
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.store.connection import Connection
from rules import limits
from rules.model import Key

FLOOR = "undo floor"
"""The counter at and below which the old state of actions is no longer kept."""
SEARCH_DEPTH = 20_000

_STANDING = """
FROM history, (SELECT max(
    coalesce((SELECT value FROM counters WHERE campaign = ?1 AND name = ?2), 0),
    coalesce((SELECT max(number) FROM history WHERE campaign = ?1), 0) - ?3
) AS floor) WHERE campaign = ?1 AND number > floor AND action > floor AND NOT undone
"""

OldBodies = Mapping[tuple[str, int], str | None]
"""By kind and id. None for a document that did not exist."""


@dataclass
class Action:
    """All the entries of one command or click."""

    number: int
    last_entry: int
    actor: int | None
    by_gm: bool
    threw_dice: bool
    reads: set[Key]
    writes: set[Key] = field(default_factory=set)


async def keep(db: Connection, campaign: int, action: int, old: OldBodies) -> None:
    """Keep this action's old state, and drop that of any which is now too far back."""
    await db.execute_each(
        "INSERT INTO undo VALUES (?, ?, ?, ?, ?)",
        [(campaign, action, *key, body) for key, body in old.items()],
    )
    await db.execute_fetchall(
        "INSERT OR REPLACE INTO counters SELECT ?1, ?2, action FROM undo WHERE campaign = ?1 "
        "GROUP BY action ORDER BY action DESC LIMIT 1 OFFSET ?3",
        (campaign, FLOOR, limits.UNDO.most),
    )
    await db.execute_fetchall(
        "DELETE FROM undo WHERE campaign = ?1 "
        "AND action <= (SELECT value FROM counters WHERE campaign = ?1 AND name = ?2)",
        (campaign, FLOOR),
    )


def forgetting(campaigns: str) -> tuple[str, str]:
    """Statements that end all undo for the campaigns matching a test on `campaign`."""
    floors = f"SELECT campaign, '{FLOOR}', max(number) FROM history WHERE {campaigns} GROUP BY 1"
    return f"DELETE FROM undo WHERE {campaigns}", f"INSERT OR REPLACE INTO counters {floors}"


async def latest(db: Connection, campaign: int, actor: int | None) -> int | None:
    """The number of the last action not yet undone: anyone's, or one person's."""
    query = f"SELECT action {_STANDING} AND (?4 IS NULL OR actor = ?4) ORDER BY number DESC LIMIT 1"
    rows = await db.execute_fetchall(query, (campaign, FLOOR, SEARCH_DEPTH, actor))
    return next((number for (number,) in rows), None)


async def of_entry(db: Connection, campaign: int, entry: int) -> int | None:
    """The number of the entry's action, if that can still be undone."""
    query = f"SELECT action {_STANDING} AND number = ?4"
    rows = await db.execute_fetchall(query, (campaign, FLOOR, SEARCH_DEPTH, entry))
    return next((number for (number,) in rows), None)


async def since(db: Connection, campaign: int, first: int) -> list[Action]:
    """That action and every later one that stands, oldest first."""
    rows = await db.execute_fetchall(
        "SELECT action, max(number), actor, by_gm, max(threw_dice), json_group_array(json(reads)) "
        "FROM history WHERE campaign = ?1 AND number >= ?2 AND action >= ?2 AND NOT undone "
        "GROUP BY action ORDER BY action",
        (campaign, first),
    )
    actions = await asyncio.to_thread(_actions, rows)
    for action, kind, id_ in await db.execute_fetchall(
        "SELECT action, kind, id FROM undo WHERE campaign = ? AND action >= ?", (campaign, first)
    ):
        actions[action].writes.add((kind, id_))
    return list(actions.values())


async def old_bodies(db: Connection, campaign: int, action: int) -> OldBodies:
    query = "SELECT kind, id, body FROM undo WHERE campaign = ? AND action = ?"
    rows = await db.execute_fetchall(query, (campaign, action))
    return {(kind, id_): body for kind, id_, body in rows}


async def mark_undone(db: Connection, campaign: int, action: int, last_entry: int) -> None:
    await db.execute_fetchall(
        "UPDATE history SET undone = 1 WHERE campaign = ? AND number BETWEEN ? AND ?",
        (campaign, action, last_entry),
    )
    await db.execute_fetchall(
        "DELETE FROM undo WHERE campaign = ? AND action = ?", (campaign, action)
    )


def _actions(rows: Iterable[Sequence[Any]]) -> dict[int, Action]:
    actions = {}
    for number, last, actor, by_gm, threw_dice, reads in rows:
        parts = (str(key).rpartition(":") for entry in json.loads(reads) for key in entry)
        keys = {(kind, int(id_)) for kind, _, id_ in parts}
        actions[number] = Action(number, last, actor, bool(by_gm), bool(threw_dice), keys)
    return actions

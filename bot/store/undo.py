"""The old state kept for undo, and the actions that can still be undone."""

import asyncio
import json
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Collection, Iterable, Mapping, Sequence
from typing import Any

from bot.store.connection import Connection
from rules import limits
from rules.model import CHARACTER, Key, character_keys
from rules.undo.actions import Action, Body, Edit

FLOOR = "undo floor"
"""The counter at and below which the old state of actions is no longer kept."""
SEARCH_DEPTH = 20_000

_STANDING = """
FROM history, (SELECT max(
    coalesce((SELECT value FROM counters WHERE campaign = ?1 AND name = ?2), 0),
    coalesce((SELECT max(number) FROM history WHERE campaign = ?1), 0) - ?3
) AS floor) WHERE campaign = ?1 AND number > floor AND action > floor AND NOT undone
"""

_EDITS = """
SELECT own.kind, own.id, own.body,
    CASE WHEN next.action IS NOT NULL THEN next.body WHEN ?4 THEN documents.body END
FROM json_each(?3) CROSS JOIN undo AS own ON (own.campaign, own.action, own.kind, own.id)
    = (?1, ?2, json_extract(value, '$[0]'), json_extract(value, '$[1]'))
LEFT JOIN undo AS next ON (next.campaign, next.action, next.kind, next.id)
    = (?1, json_extract(value, '$[2]'), own.kind, own.id)
LEFT JOIN documents ON (documents.campaign, documents.kind, documents.id) = (?1, own.kind, own.id)
"""


async def keep(db: Connection, campaign: int, action: int, old: Mapping[Key, Body]) -> None:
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


async def since(db: Connection, campaign: int, first: int, seen: Collection[int]) -> list[Action]:
    """Return that action and every later one that stands. `seen` are the entries one may see."""
    rows = await db.execute_fetchall(
        "SELECT action, max(number), actor, by_gm, max(threw_dice), json_group_array(json(reads)), "
        "group_concat(ifnull(character, '') || ',' || others) "
        "FROM history WHERE campaign = ?1 AND number >= ?2 AND action >= ?2 AND NOT undone "
        "GROUP BY action ORDER BY action",
        (campaign, first),
    )
    writes = await db.execute_fetchall(
        "SELECT action, kind, id FROM undo WHERE campaign = ? AND action >= ?", (campaign, first)
    )
    return await asyncio.to_thread(_actions, rows, writes, seen)


async def edits(
    db: Connection, campaign: int, actions: Sequence[Action]
) -> AsyncIterator[tuple[Action, list[Edit]]]:
    """Yield each action with its edits. What one left is what the next to change it kept.

    What a lone action left is not read: only later ones need it, and it can be every sheet.
    """
    writers: dict[Key, deque[int]] = defaultdict(deque)
    for action in actions:
        for key in action.writes:
            writers[key].append(action.number)
    for action in actions:
        wanted = []
        for key in sorted(action.writes):
            writers[key].popleft()
            wanted.append((*key, next(iter(writers[key]), None)))
        arguments = campaign, action.number, json.dumps(wanted), len(actions) > 1
        rows = await db.execute_fetchall(_EDITS, arguments) if wanted else []
        yield action, [Edit((kind, id_), before, after) for kind, id_, before, after in rows]
        await asyncio.sleep(0)


async def lenders(db: Connection, campaign: int) -> dict[Key, dict[Key, str]]:
    """Return, for each character, the other sheets that affect them."""
    rows = await db.execute_fetchall(
        "SELECT id, body, json_group_array(target) FROM links JOIN documents "
        "USING (campaign, kind, id) WHERE campaign = ? AND kind = ? AND bears GROUP BY id",
        (campaign, CHARACTER),
    )
    found: dict[Key, dict[Key, str]] = defaultdict(dict)
    for id_, body, targets in rows:
        for target in character_keys(json.loads(targets)):
            found[target][CHARACTER, id_] = body
    return found


async def rewrite(db: Connection, campaign: int, old: Mapping[tuple[int, Key], Body]) -> None:
    """Replace the old state that actions keep, by action and document."""
    await db.execute_each(
        "UPDATE undo SET body = ? WHERE campaign = ? AND action = ? AND kind = ? AND id = ?",
        [(body, campaign, action, *key) for (action, key), body in old.items()],
    )


async def mark_undone(db: Connection, campaign: int, action: int, last_entry: int) -> None:
    await db.execute_fetchall(
        "UPDATE history SET undone = 1 WHERE campaign = ? AND number BETWEEN ? AND ?",
        (campaign, action, last_entry),
    )
    await db.execute_fetchall(
        "DELETE FROM undo WHERE campaign = ? AND action = ?", (campaign, action)
    )


def _actions(
    rows: Iterable[Sequence[Any]], written: Iterable[Sequence[Any]], seen: Collection[int]
) -> list[Action]:
    writes = defaultdict(set)
    for number, kind, id_ in written:
        writes[number].add((kind, id_))
    actions = []
    for number, last, actor, by_gm, threw_dice, reads, named in rows:
        parts = (str(key).rpartition(":") for entry in json.loads(reads) for key in entry)
        action = Action(
            *(number, last, actor, bool(by_gm), bool(threw_dice)),
            reads=frozenset((kind, int(id_)) for kind, _, id_ in parts),
            writes=frozenset(writes[number]),
            names=frozenset(character_keys(int(id_) for id_ in named.split(",") if id_)),
            visible=any(entry in seen for entry in range(number, last + 1)),
        )
        actions.append(action)
    return actions

"""The append-only record of what happened in a campaign."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from bot.store.files import Connection
from rules.entry import Entry
from rules.model import Result, Topic


@dataclass(frozen=True)
class Origin:
    """The command or click behind an entry."""

    interaction: int
    at: int
    actor: int
    channel: int
    gate: int


@dataclass(frozen=True)
class Audience:
    """Everyone who can see the channel, or if private, the GMs and at most one reader."""

    private: bool = False
    reader: int | None = None


EVERYONE = Audience()
GMS = Audience(private=True)


@dataclass(frozen=True)
class Viewer:
    """Who is reading. `gates` are the channels that they can see."""

    user: int
    is_gm: bool
    gates: Collection[int]


@dataclass(frozen=True)
class Filter:
    character: int | None = None
    topic: Topic | None = None
    chapter: int | None = None


async def has_applied(db: Connection, interaction: int) -> bool:
    query = "SELECT 1 FROM history WHERE interaction = ? LIMIT 1"
    return bool(await db.execute_fetchall(query, (interaction,)))


async def append(
    db: Connection,
    campaign: int,
    result: Result,
    *,
    origin: Origin,
    audience: Audience,
    action: int | None,
    character: int | None,
    chapter: int,
    scene: int,
    threw_dice: bool,
) -> int:
    """Returns the entry's number. Without an `action`, the entry starts one."""
    [(number,)] = await db.execute_fetchall(
        "INSERT INTO history SELECT ?1, next, coalesce(?2, next), "
        "?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18 "
        "FROM (SELECT coalesce(max(number), 0) + 1 AS next FROM history WHERE campaign = ?1) "
        "RETURNING number",
        (
            *(campaign, action, origin.interaction, origin.at, origin.actor),
            *(origin.channel, origin.gate, audience.private, audience.reader),
            *(character, chapter, scene, threw_dice),
            *(result.TOPIC, result.for_players().summary(), result.note),
            *(result.TAG, result.model_dump_json(exclude={"note"})),
        ),
    )
    return int(number)


async def older(
    db: Connection, campaign: int, viewer: Viewer, filter_: Filter, before: int | None, most: int
) -> list[Entry]:
    """The entries just before a number, or the latest ones. Newest first."""
    tests: dict[str, Any] = _tests(filter_) | {"number < ?": before}
    return await _select(db, campaign, viewer, tests, f"DESC LIMIT {most:d}")


async def newer(
    db: Connection, campaign: int, viewer: Viewer, filter_: Filter, after: int, most: int
) -> list[Entry]:
    """The entries just after a number. Newest first."""
    tests: dict[str, Any] = _tests(filter_) | {"number > ?": after}
    return (await _select(db, campaign, viewer, tests, f"ASC LIMIT {most:d}"))[::-1]


async def entry(db: Connection, campaign: int, viewer: Viewer, number: int) -> Entry | None:
    return next(iter(await _select(db, campaign, viewer, {"number = ?": number}, "")), None)


async def has_played(db: Connection, campaign: int, character: int) -> bool:
    """Whether anything but work on the sheet has happened to this character."""
    query = "SELECT 1 FROM history WHERE campaign = ? AND character = ? AND topic != ? LIMIT 1"
    return bool(await db.execute_fetchall(query, (campaign, character, Topic.SHEET)))


def _tests(filter_: Filter) -> dict[str, Any]:
    return {f"{column} = ?": value for column, value in vars(filter_).items()}


async def _select(
    db: Connection, campaign: int, viewer: Viewer, tests: dict[str, Any], order: str
) -> list[Entry]:
    """Every read of entries comes through here, so this is where secrets are kept."""
    tests = {"campaign = ?": campaign} | {k: v for k, v in tests.items() if v is not None}
    if not viewer.is_gm:
        tests["(NOT private OR reader = ?)"] = viewer.user
        tests["gate IN (SELECT value FROM json_each(?))"] = json.dumps(list(viewer.gates))
    rows = await db.execute_fetchall(
        "SELECT number, at, actor, chapter, scene, private, summary, note, tag, result "  # noqa: S608
        f"FROM history WHERE {' AND '.join(tests)} ORDER BY number {order}",
        tuple(tests.values()),
    )
    entries = []
    for number, at, actor, chapter, scene, private, summary, note, tag, body in rows:
        result = Result.BY_TAG[tag].model_validate(json.loads(body) | {"note": note})
        shown = result if viewer.is_gm else result.for_players()
        entries.append(Entry(number, at, actor, chapter, scene, bool(private), summary, shown))
    return entries

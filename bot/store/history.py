"""The append-only record of what happened in a campaign."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic_core import to_json

from bot.store.connection import Connection
from bot.store.documents import Documents
from bot.store.parsing import load_result
from rules.campaign import TimePassed
from rules.catalogue import Catalogue
from rules.clock import Titles
from rules.entry import Entry
from rules.model import Result, Topic

_APPEND = """
INSERT INTO history (
    campaign, number, action, reads,
    interaction, at, actor, channel, gate, by_gm, chapter, scene, threw_dice,
    private, reader, character, others,
    topic, summary, note, tag, result
) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
"""
# Word for word as in the index, so that SQLite parses no sheet.
_SHARED_WITH = """
SELECT id, CASE WHEN json_valid(body) THEN json_extract(body, '$.owner') END
FROM documents INDEXED BY roster WHERE campaign = ? AND kind = 'character'
AND CASE WHEN json_valid(body) THEN json_extract(body, '$.shared_with') END = ?
"""
_CLOCK = "history INDEXED BY history_of_clock"
_STANDING_CLOCK = {f"tag = '{TimePassed.TAG}' AND undone = ?": False}
_IS_READER = f"reader = ? OR (character, reader) IN ({_SHARED_WITH})"


class Origin(NamedTuple):
    """The command or click behind an entry, and when in play it came."""

    interaction: int
    at: int
    actor: int
    channel: int
    visible_in: int
    by_gm: bool
    chapter: int
    scene: int
    threw_dice: bool


@dataclass(frozen=True)
class Viewer:
    """Who is reading. `channels` are the channels that they can see."""

    user: int
    is_gm: bool
    channels: Collection[int]

    @classmethod
    def anyone(cls, channels: Collection[int]) -> "Viewer":
        """For a card that the whole channel sees."""
        return cls(0, False, channels)


@dataclass(frozen=True)
class Filter:
    character: int | None = None
    topic: str | None = None
    chapter: int | None = None
    actor: int | None = None
    threw_dice: bool | None = None
    undone: bool | None = None

    @property
    def tests(self) -> dict[str, Any]:
        exact = vars(self).keys() - {"character"}
        tests = {f"{column} = ?": getattr(self, column) for column in sorted(exact)}
        in_it = "instr(',' || ifnull(character, '') || ',' || others, ?)"
        return tests | {in_it: self.character and f",{self.character},"}


async def has_applied(db: Connection, interaction: int) -> bool:
    query = "SELECT 1 FROM history WHERE interaction = ? LIMIT 1"
    return bool(await db.execute_fetchall(query, (interaction,)))


async def append(
    db: Connection, documents: Documents, result: Result, origin: Origin, action: int | None
) -> int:
    """Returns the entry's number. An `action` of 0 starts one, and None puts it beyond undo."""
    number, audience = await documents.counters.take_entry(), result.audience
    reads = to_json([f"{kind}:{id_}" for kind, id_ in documents.take_reads()]).decode()
    place = documents.counters.campaign, number, number if action == 0 else action, reads
    first, *others = audience.characters or (None,)
    listed = f",{','.join(map(str, others))}," if others else ""
    about = audience.private, audience.reader, first, listed
    summary, body = result.for_players().summary(), result.model_dump_json(exclude={"note"})
    what = result.TOPIC, summary, result.note, result.TAG, body
    await db.execute_fetchall(_APPEND, (*place, *origin, *about, *what))
    return number


async def older(
    db: Connection, campaign: int, viewer: Viewer, filter_: Filter, before: int | None, most: int
) -> list[Entry]:
    """The entries just before a number, or the latest ones. Newest first."""
    tests = filter_.tests | {"number < ?": before}
    return await _select(db, campaign, viewer, tests, f"DESC LIMIT {most:d}")


async def newer(
    db: Connection, campaign: int, viewer: Viewer, filter_: Filter, after: int, most: int
) -> list[Entry]:
    """The entries just after a number. Newest first."""
    tests = filter_.tests | {"number > ?": after}
    return (await _select(db, campaign, viewer, tests, f"ASC LIMIT {most:d}"))[::-1]


async def entry(db: Connection, campaign: int, viewer: Viewer, number: int) -> Entry | None:
    return next(iter(await _select(db, campaign, viewer, {"number = ?": number}, "")), None)


async def numbered(
    db: Connection, campaign: int, viewer: Viewer, numbers: Collection[int]
) -> dict[int, Entry]:
    tests = {"number IN (SELECT value FROM json_each(?))": json.dumps(list(numbers))}
    return {one.number: one for one in await _select(db, campaign, viewer, tests, "")}


async def between(
    db: Connection, campaign: int, viewer: Viewer, first: int, last: int
) -> list[Entry]:
    return await _select(db, campaign, viewer, {"number >= ?": first, "number <= ?": last}, "")


async def numbers_seen(db: Connection, campaign: int, viewer: Viewer, first: int) -> set[int]:
    """Those of the entries from this one on that the viewer may see."""
    where, values = _where(campaign, viewer, {"number >= ?": first})
    rows = await db.execute_fetchall(f"SELECT number FROM history WHERE {where}", values)
    return {number for (number,) in rows}


async def has_played(db: Connection, campaign: int, character: int) -> bool:
    """Whether anything but work on the sheet has happened to this character."""
    query = "SELECT 1 FROM history WHERE campaign = ? AND character = ? AND topic != ? LIMIT 1"
    return bool(await db.execute_fetchall(query, (campaign, character, Topic.SHEET)))


async def titles(db: Connection, campaign: int, viewer: Viewer, of: Collection[Entry]) -> Titles:
    """The titles of those entries' chapters and scenes, as far as the viewer may know them."""
    tests = _STANDING_CLOCK | {
        "chapter IN (SELECT value FROM json_each(?))": json.dumps([one.chapter for one in of]),
        "json_extract(result, '$.title') != ?": "",
    }
    where, values = _where(campaign, viewer, tests)
    rows = await db.execute_fetchall(
        "SELECT chapter, iif(json_extract(result, '$.span') = 'chapter', 0, "
        "json_extract(result, '$.clock.scene')), json_extract(result, '$.title') "
        f"FROM {_CLOCK} WHERE {where}",
        values,
    )
    return {(chapter, scene): title for chapter, scene, title in rows}


async def recap(
    db: Connection, campaign: int, viewer: Viewer, chapter: int, tags: Collection[str], most: int
) -> tuple[dict[str, int], list[Entry]]:
    """A chapter's entries counted by topic, and its latest ones with these tags."""
    tests: dict[str, Any] = {"chapter = ?": chapter, "undone = ?": False}
    where, values = _where(campaign, viewer, tests)
    counting = f"SELECT topic, count(*) FROM history WHERE {where} GROUP BY +topic"
    counts = {row[0]: row[1] for row in await db.execute_fetchall(counting, values)}
    tests["tag IN (SELECT value FROM json_each(?))"] = json.dumps(list(tags))
    return counts, (await _select(db, campaign, viewer, tests, f"DESC LIMIT {most:d}"))[::-1]


def query(
    campaign: int, viewer: Viewer, tests: dict[str, Any], order: str
) -> tuple[str, list[Any]]:
    where, values = _where(campaign, viewer, tests)
    columns = "number, at, actor, character, gate, chapter, scene, private, undone, by_gm"
    select = f"SELECT {columns}, summary, note, tag, result, {_IS_READER} FROM history"
    reader = viewer.user, campaign, viewer.user
    return f"{select} WHERE {where} ORDER BY number {order}", [*reader, *values]


def entry_of(catalogue: Catalogue, row: Sequence[Any], viewer: Viewer) -> Entry:
    number, at, actor, character, visible_in, chapter, scene, private, undone, by_gm, *stored = row
    summary, note, tag, body, is_reader = stored
    result = load_result(catalogue, tag, body)
    result = result.but(note=note) if note else result
    return Entry(
        *(number, at, actor, character, visible_in, chapter, scene),
        private=bool(private),
        undone=bool(undone),
        by_gm=bool(by_gm),
        summary=summary,
        result=result.seen_by(is_gm=viewer.is_gm, is_reader=bool(is_reader)),
    )


def _where(campaign: int, viewer: Viewer, tests: dict[str, Any]) -> tuple[str, list[Any]]:
    """Every read of entries is filtered here, so this is where secrets are kept."""
    tests = {"campaign = ?": campaign} | {k: v for k, v in tests.items() if v is not None}
    clauses, values = list(tests), list(tests.values())
    if not viewer.is_gm:
        clauses.append(f"(NOT private OR {_IS_READER})")
        values += [viewer.user, campaign, viewer.user]
        # One's own entries stay one's own when their channel is deleted, or hidden from Igor.
        clauses.append("(actor = ? OR gate IN (SELECT value FROM json_each(?)))")
        values += [viewer.user, json.dumps(list(viewer.channels))]
    return " AND ".join(clauses), values


async def _select(
    db: Connection, campaign: int, viewer: Viewer, tests: dict[str, Any], order: str
) -> list[Entry]:
    rows = await db.execute_fetchall(*query(campaign, viewer, tests, order))
    return [entry_of(db.catalogue, row, viewer) for row in rows]

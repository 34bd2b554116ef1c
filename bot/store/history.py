"""The append-only record of what happened in a campaign."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic_core import to_json

from bot.store import search
from bot.store.connection import Connection
from bot.store.documents import Documents
from bot.store.parsing import load_result
from rules import story
from rules.campaign import TimePassed
from rules.catalogue import Catalogue
from rules.clock import Titles
from rules.entry import Entry
from rules.model import Result, Topic, Weight

_APPEND = """
INSERT INTO history (
    campaign, number, action, reads,
    interaction, at, actor, channel, gate, by_gm, chapter, scene, threw_dice,
    private, reader, character, others,
    topic, summary, note, tag, result, weight
) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
"""
# Word for word as in the index, so that SQLite parses no sheet.
_SHARED_WITH = """
SELECT id, CASE WHEN json_valid(body) THEN json_extract(body, '$.owner') END
FROM documents INDEXED BY roster WHERE campaign = ? AND kind = 'character'
AND CASE WHEN json_valid(body) THEN json_extract(body, '$.shared_with') END = ?
"""
_BY_WEIGHT = "history INDEXED BY history_by_weight"
_BY_WORDS = f"history_words CROSS JOIN history ON number = history_words.rowid % {search.NUMBERS}"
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
    scene: int | None = None
    after: int | None = None
    """Only the entries with a higher number."""
    least_weight: Weight | None = None
    search: str = ""
    """Words that an entry or its comment must all have. Only `older` and `newer` read it."""

    @property
    def tests(self) -> dict[str, Any]:
        exact = "topic", "chapter", "scene", "actor", "threw_dice", "undone"
        tests = {f"{column} = ?": getattr(self, column) for column in exact}
        tests |= {"? < number": self.after, "weight >= ?": self.least_weight}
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
    weight = story.weight(result, gms_only=audience.private and not audience.reader)
    what = result.TOPIC, summary, result.note, result.TAG, body, weight
    await db.execute_fetchall(_APPEND, (*place, *origin, *about, *what))
    await search.put(db, documents.counters.campaign, number, summary, result.note)
    return number


async def older(
    db: Connection, campaign: int, viewer: Viewer, filter_: Filter, before: int | None, most: int
) -> list[Entry]:
    """The entries just before a number, or the latest ones. Newest first."""
    return await _page(db, campaign, viewer, filter_, (None, before), f"DESC LIMIT {most:d}")


async def newer(
    db: Connection, campaign: int, viewer: Viewer, filter_: Filter, after: int, most: int
) -> list[Entry]:
    """The entries just after a number. Newest first."""
    return (await _page(db, campaign, viewer, filter_, (after, None), f"ASC LIMIT {most:d}"))[::-1]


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


async def weightiest(
    db: Connection, campaign: int, viewer: Viewer, filter_: Filter, most: int
) -> list[Entry]:
    """The entries that a recap tells, the heaviest first, and among equals the newest."""
    found: list[Entry] = []
    for weight in Weight.DEATH, Weight.MAJOR, Weight.MINOR:
        tests = filter_.tests | {"+weight > 0 AND weight = ?": weight}
        order = f"DESC LIMIT {most - len(found):d}"
        found += await _select(db, campaign, viewer, tests, order, _BY_WEIGHT)
    return found


async def last_by(db: Connection, campaign: int, viewer: Viewer) -> int:
    """The number of the viewer's own latest entry, or 0."""
    own = await older(db, campaign, viewer, Filter(actor=viewer.user), None, 1)
    return own[0].number if own else 0


async def before_today(db: Connection, campaign: int) -> int:
    """The number of the last entry before this day began. Everyone may know what day it is."""
    tests = _STANDING_CLOCK | {"json_extract(result, '$.span') = ?": "day"}
    days = await _select(db, campaign, Viewer(0, True, ()), tests, "DESC LIMIT 1", _CLOCK)
    return days[0].number - 1 if days else 0


def query(
    campaign: int, viewer: Viewer, tests: dict[str, Any], order: str, source: str = "history"
) -> tuple[str, list[Any]]:
    where, values = _where(campaign, viewer, tests)
    columns = "number, at, actor, character, gate, chapter, scene, private, undone, by_gm"
    select = f"SELECT {columns}, summary, note, tag, result, {_IS_READER} FROM {source}"
    reader = viewer.user, campaign, viewer.user
    key = "history_words.rowid" if source == _BY_WORDS else "number"
    return f"{select} WHERE {where} ORDER BY {key} {order}", [*reader, *values]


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


async def _page(
    db: Connection,
    campaign: int,
    viewer: Viewer,
    filter_: Filter,
    bounds: tuple[int | None, int | None],
    order: str,
) -> list[Entry]:
    """Select between two numbers. A search that finds no whole words looks for words' starts."""
    after, before = bounds
    if not filter_.search:
        tests = filter_.tests | {"number > ?": after, "number < ?": before}
        return await _select(db, campaign, viewer, tests, order)

    async def find(after: int | None, before: int | None, *, by_start: bool) -> list[Entry]:
        tests = filter_.tests | {
            "history_words MATCH ?": search.pattern(filter_.search, by_start=by_start),
            "history_words.rowid > ?": campaign * search.NUMBERS + (after or 0),
            "history_words.rowid < ?": campaign * search.NUMBERS + (before or search.NUMBERS),
        }
        return await _select(db, campaign, viewer, tests, order, _BY_WORDS)

    found = await find(after, before, by_start=False)
    if found or (any(bounds) and await find(None, None, by_start=False)):
        return found
    return await find(after, before, by_start=True)


async def _select(
    db: Connection,
    campaign: int,
    viewer: Viewer,
    tests: dict[str, Any],
    order: str,
    source: str = "history",
) -> list[Entry]:
    rows = await db.execute_fetchall(*query(campaign, viewer, tests, order, source))
    return [entry_of(db.catalogue, row, viewer) for row in rows]

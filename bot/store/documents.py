"""A campaign's state, as JSON documents."""

import asyncio
import json
from collections.abc import AsyncIterable, AsyncIterator, Mapping
from functools import lru_cache
from typing import Any, TypeVar, cast

from aiosqlite import Connection

from bot.store import channels, errors
from rules import catalogue
from rules.campaign import Campaign
from rules.character import Character, Listed
from rules.errors import RuleError
from rules.games import GAMES
from rules.model import Document, Result

D = TypeVar("D", bound=Document)

BATCH = 20
"""How many documents go to or from SQLite's thread in one trip."""
_LARGE_BODY = 8192
_UNREADABLE = ValueError, TypeError, LookupError, RuleError
_SAVE = "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?)"


Stored = tuple[int, int, str]
"""A document's id, revision and body."""


def load(model: type[D], id_: int, revision: int, body: str) -> D:
    """A stored document. It was valid when it was saved, so if it is not now, that is damage."""
    try:
        return parse(model, id_, revision, body)
    except _UNREADABLE:
        raise errors.damaged(f"Igor cannot read {model.KIND} {id_}") from None


def load_result(tag: str, body: str) -> Result:
    try:
        return catalogue.result_model(tag).model_validate_json(body)
    except _UNREADABLE:
        raise errors.damaged("Igor cannot read an entry of the history") from None


def parse(model: type[D], id_: int, revision: int, body: str) -> D:
    cached = _parse_large if len(body) > _LARGE_BODY else _parse_small
    return cast(D, cached(model, id_, revision, body))


def _parse(model: type[Document], id_: int, revision: int, body: str) -> Document:
    document = model.model_validate(json.loads(body) | {"id": id_, "revision": revision})
    if isinstance(document, Campaign):
        GAMES[document.system].house_rules.model_validate(document.house_rules)
    return document


# Documents are frozen, so the same row can give the same object. Few large ones are kept, since
# they take memory and lengthen the garbage collector's pauses.
_parse_small = lru_cache(maxsize=256)(_parse)
_parse_large = lru_cache(maxsize=32)(_parse)


class Documents:
    """The documents of one campaign, within one transaction."""

    def __init__(
        self, db: Connection, campaign: int, known: dict[tuple[str, int], Any] | None = None
    ) -> None:
        self._known: dict[tuple[str, int], Stored | None] = known or {}
        self._db = db
        self._campaign = campaign
        self.old_bodies: dict[tuple[str, int], str | None] = {}
        self.sheets_read: set[int] = set()

    @property
    def changed(self) -> bool:
        return bool(self.old_bodies)

    async def get(self, model: type[D], id_: int) -> D | None:
        row = await self._row(model.KIND, id_)
        return self._load(model, row) if row else None

    async def all(self, model: type[D], **fields: int | str) -> list[D]:
        """Those of a kind, oldest first, whose top-level fields have the given values."""
        rows = await self._select(model.KIND, *_having(fields))
        return [self._load(model, row) for row in rows]

    async def each(self, model: type[D], **fields: int | str) -> AsyncIterator[D]:
        """Like `all`, for sheets and whatever else can be many and large.

        It keeps none of them, and frees the event loop after each. One that the caller saves or
        deletes before its turn comes as it then is, or not at all.
        """
        tests, arguments = _having(fields)
        tests, last = f"{tests} AND id > ?", 0
        while rows := await self._select(model.KIND, tests, [*arguments, last], limit=BATCH):
            for id_, _, _ in rows:
                if document := await self.get(model, id_):
                    yield document
                self._known.pop((model.KIND, id_), None)
                await asyncio.sleep(0)
            last = rows[-1][0]

    async def roster(self) -> list[Listed]:
        rows = await self._db.execute_fetchall(
            "SELECT id, json_extract(body, '$.name'), json_extract(body, '$.owner') "
            "FROM documents WHERE campaign = ? AND kind = ? ORDER BY id",
            (self._campaign, Character.KIND),
        )
        if not all(isinstance(name, str) for _, name, _ in rows):
            raise errors.damaged("a character has no name")
        return [Listed(*row) for row in rows]

    async def save(self, document: D) -> D:
        """Returns it as stored: validated, with its id and a new revision."""
        body = _body_of(document)
        id_ = document.id or await self._count(document.KIND)
        stored = parse(type(document), id_, await self._count("revision"), body)
        await self._remember(stored)
        await self._db.execute_fetchall(
            _SAVE, (self._campaign, stored.KIND, id_, stored.revision, body)
        )
        self._known[stored.KIND, id_] = id_, stored.revision, body
        return stored

    async def save_each(self, documents: AsyncIterable[Document]) -> None:
        """Save many that already have ids, in batches. Read none of them back until it returns."""
        batch: list[tuple[str, int, str]] = []
        async for document in documents:
            body = _body_of(document)
            _parse(type(document), document.id, 0, body)  # validates it
            await self._remember(document)
            batch.append((document.KIND, document.id, body))
            if len(batch) == BATCH:
                await self._write(batch)
                batch = []
        if batch:
            await self._write(batch)

    async def delete(self, document: Document) -> None:
        await self._remember(document)
        await self._db.execute_fetchall(
            "DELETE FROM documents WHERE campaign = ? AND kind = ? AND id = ?",
            (self._campaign, document.KIND, document.id),
        )
        self._known[document.KIND, document.id] = None

    async def adopt_stranded(self, channel: int) -> None:
        """Give the channel the next fight that has no channel, if it has none."""
        if stranded := await channels.next_stranded(self._db, self._campaign, channel):
            await self.move_fight(stranded, channel)

    async def move_fight(self, old: int, channel: int) -> None:
        """Undo does not move it back."""
        await channels.move_fight(self._db, self._campaign, old, channel)
        self._known.clear()

    def _load(self, model: type[D], row: Stored) -> D:
        if model.KIND == Character.KIND:
            self.sheets_read.add(row[0])
        return load(model, *row)

    async def _row(self, kind: str, id_: int) -> Stored | None:
        if (kind, id_) not in self._known:
            await self._select(kind, "AND id = ?", [id_])
        return self._known.setdefault((kind, id_), None)

    async def _select(
        self, kind: str, tests: str, arguments: list[int | str], limit: int = -1
    ) -> list[Stored]:
        found = await self._db.execute_fetchall(
            "SELECT id, revision, body FROM documents "
            f"WHERE campaign = ? AND kind = ? {tests} ORDER BY id LIMIT ?",
            (self._campaign, kind, *arguments, limit),
        )
        rows = cast(list[Stored], found)
        self._known |= {(kind, row[0]): row for row in rows}
        return rows

    async def _write(self, batch: list[tuple[str, int, str]]) -> None:
        first_revision = await self._count("revision", len(batch)) - len(batch) + 1
        rows = [
            (self._campaign, kind, id_, revision, body)
            for revision, (kind, id_, body) in enumerate(batch, start=first_revision)
        ]
        await self._db.executemany(_SAVE, rows)
        for kind, id_, _ in batch:
            self._known.pop((kind, id_), None)

    async def _remember(self, document: Document) -> None:
        row = await self._row(document.KIND, document.id)
        self.old_bodies.setdefault((document.KIND, document.id), row[2] if row else None)

    async def _count(self, name: str, step: int = 1) -> int:
        [(value,)] = await self._db.execute_fetchall(
            "INSERT INTO counters VALUES (?1, ?2, ?3) "
            "ON CONFLICT DO UPDATE SET value = value + ?3 RETURNING value",
            (self._campaign, name, step),
        )
        return int(value)


def _body_of(document: Document) -> str:
    return document.model_dump_json(exclude={"id", "revision"})


def _having(fields: Mapping[str, int | str]) -> tuple[str, list[int | str]]:
    """The SQL that tests top-level fields, and its arguments."""
    tests = "AND json_extract(body, ?) = ? " * len(fields)
    return tests, [part for name, value in fields.items() for part in (f"$.{name}", value)]

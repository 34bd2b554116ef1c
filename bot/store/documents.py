"""A campaign's state, as JSON documents."""

import json
from functools import lru_cache
from typing import Any, TypeVar, cast

from aiosqlite import Connection

from rules import catalogue
from rules.character import Character, Listed
from rules.model import Document

D = TypeVar("D", bound=Document)

_LOWEST_CHANNEL_ID = 2**22


Row = tuple[int, int, str]
"""A document's id, revision and body."""


def load(model: type[D], id_: int, revision: int, body: str) -> D:
    return cast(D, _parsed(model, id_, revision, body))


@lru_cache(maxsize=256)
def _parsed(model: type[Document], id_: int, revision: int, body: str) -> Document:
    """Documents are frozen, so the same row can give the same object."""
    return model.model_validate(json.loads(body) | {"id": id_, "revision": revision})


class Documents:
    """The documents of one campaign, within one transaction."""

    def __init__(
        self, db: Connection, campaign: int, known: dict[tuple[str, int], Any] | None = None
    ) -> None:
        self._known: dict[tuple[str, int], Row | None] = known or {}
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
        tests = "AND json_extract(body, ?) = ? " * len(fields)
        arguments = (part for name, value in fields.items() for part in (f"$.{name}", value))
        return [self._load(model, row) for row in await self._select(model.KIND, tests, *arguments)]

    async def roster(self) -> list[Listed]:
        rows = await self._db.execute_fetchall(
            "SELECT id, json_extract(body, '$.name'), json_extract(body, '$.owner') "
            "FROM documents WHERE campaign = ? AND kind = ? ORDER BY id",
            (self._campaign, Character.KIND),
        )
        return [Listed(*row) for row in rows]

    async def save(self, document: D) -> D:
        """Returns it as stored: validated, with its id and a new revision."""
        body = document.model_dump_json(exclude={"id", "revision"})
        id_ = document.id or await self._count(document.KIND)
        stored = load(type(document), id_, await self._count("revision"), body)
        await self._remember(stored)
        await self._db.execute_fetchall(
            "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?)",
            (self._campaign, stored.KIND, id_, stored.revision, body),
        )
        self._known[stored.KIND, id_] = id_, stored.revision, body
        return stored

    async def delete(self, document: Document) -> None:
        await self._remember(document)
        await self._db.execute_fetchall(
            "DELETE FROM documents WHERE campaign = ? AND kind = ? AND id = ?",
            (self._campaign, document.KIND, document.id),
        )
        self._known[document.KIND, document.id] = None

    async def adopt_stranded(self, channel: int) -> None:
        """Give the channel the next fight that came in a campaign file, if it has none."""
        kinds = "kind IN (SELECT value FROM json_each(:kinds)) AND campaign = :campaign"
        await self._db.execute_fetchall(
            f"UPDATE documents SET id = :channel WHERE {kinds} "
            f"AND id = (SELECT min(id) FROM documents WHERE {kinds} AND id < :stranded) "
            f"AND NOT EXISTS (SELECT 1 FROM documents WHERE {kinds} AND id = :channel)",
            {
                "kinds": json.dumps(catalogue.channel_kinds()),
                "campaign": self._campaign,
                "channel": channel,
                "stranded": _LOWEST_CHANNEL_ID,
            },
        )

    def _load(self, model: type[D], row: Row) -> D:
        if model.KIND == Character.KIND:
            self.sheets_read.add(row[0])
        return load(model, *row)

    async def _row(self, kind: str, id_: int) -> Row | None:
        if (kind, id_) not in self._known:
            await self._select(kind, "AND id = ?", id_)
        return self._known.setdefault((kind, id_), None)

    async def _select(self, kind: str, tests: str, *arguments: int | str) -> list[Row]:
        found = await self._db.execute_fetchall(
            "SELECT id, revision, body FROM documents "
            f"WHERE campaign = ? AND kind = ? {tests} ORDER BY id",
            (self._campaign, kind, *arguments),
        )
        rows = cast(list[Row], found)
        self._known |= {(kind, row[0]): row for row in rows}
        return rows

    async def _remember(self, document: Document) -> None:
        row = await self._row(document.KIND, document.id)
        self.old_bodies.setdefault((document.KIND, document.id), row[2] if row else None)

    async def _count(self, name: str) -> int:
        [(value,)] = await self._db.execute_fetchall(
            "INSERT INTO counters VALUES (?, ?, 1) "
            "ON CONFLICT DO UPDATE SET value = value + 1 RETURNING value",
            (self._campaign, name),
        )
        return int(value)

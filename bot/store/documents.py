"""A campaign's state, as JSON documents."""

import json
from typing import TypeVar

from aiosqlite import Connection

from rules import catalogue
from rules.character import Character, Listed
from rules.model import Document

D = TypeVar("D", bound=Document)

_LOWEST_CHANNEL_ID = 2**22


def load(model: type[D], id_: int, revision: int, body: str) -> D:
    return model.model_validate(json.loads(body) | {"id": id_, "revision": revision})


class Documents:
    """The documents of one campaign, within one transaction."""

    def __init__(self, db: Connection, campaign: int) -> None:
        self._db = db
        self._campaign = campaign
        self.old_bodies: dict[tuple[str, int], str | None] = {}
        self.sheets_read: set[int] = set()

    @property
    def changed(self) -> bool:
        return bool(self.old_bodies)

    async def get(self, model: type[D], id_: int) -> D | None:
        found = await self._select(model, "AND id = ?", id_)
        return found[0] if found else None

    async def all(self, model: type[D], **fields: int | str) -> list[D]:
        """Those of a kind, oldest first, whose top-level fields have the given values."""
        tests = "AND json_extract(body, ?) = ? " * len(fields)
        arguments = (part for name, value in fields.items() for part in (f"$.{name}", value))
        return await self._select(model, tests, *arguments)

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
        return stored

    async def delete(self, document: Document) -> None:
        await self._remember(document)
        await self._db.execute_fetchall(
            "DELETE FROM documents WHERE campaign = ? AND kind = ? AND id = ?",
            (self._campaign, document.KIND, document.id),
        )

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

    async def _select(self, model: type[D], tests: str, *arguments: int | str) -> list[D]:
        rows = await self._db.execute_fetchall(
            "SELECT id, revision, body FROM documents "
            f"WHERE campaign = ? AND kind = ? {tests} ORDER BY id",
            (self._campaign, model.KIND, *arguments),
        )
        if model.KIND == Character.KIND:
            self.sheets_read.update(row[0] for row in rows)
        return [load(model, *row) for row in rows]

    async def _remember(self, document: Document) -> None:
        key = document.KIND, document.id
        if key not in self.old_bodies:
            rows = await self._db.execute_fetchall(
                "SELECT body FROM documents WHERE campaign = ? AND kind = ? AND id = ?",
                (self._campaign, *key),
            )
            self.old_bodies[key] = next((body for (body,) in rows), None)

    async def _count(self, name: str) -> int:
        [(value,)] = await self._db.execute_fetchall(
            "INSERT INTO counters VALUES (?, ?, 1) "
            "ON CONFLICT DO UPDATE SET value = value + 1 RETURNING value",
            (self._campaign, name),
        )
        return int(value)

"""A campaign's state, as JSON documents."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from typing import Any, TypeVar, cast

from bot.store import channels, errors, links
from bot.store.connection import Connection
from bot.store.parsing import Stored, body_of, load, parse
from rules.campaign import Campaign, Here
from rules.character import Character, Listed
from rules.model import Document, Key

D = TypeVar("D", bound=Document)

BATCH = 20
"""How many documents come from SQLite's thread in one trip."""
THINGS = "thing"
"""The counter that numbers the things inside documents."""


class Documents:
    """The documents of one campaign, within one transaction.

    A character always comes with all that bears on them, as seen from the `lineage`'s channel.
    """

    def __init__(
        self,
        db: Connection,
        campaign: Campaign,
        lineage: Sequence[int] = (0,),
        known: dict[Key, Stored | None] | None = None,
    ) -> None:
        self._db = db
        self._campaign = campaign.id
        self._game = db.catalogue.games[campaign.system]
        self._here = Here(lineage[0], campaign.clock.seen_from(lineage))
        self._known = known or {}
        self._bearing: dict[int, list[Key]] = {}
        self._unsettled: dict[Key, Document | None] = {}
        self.old_bodies: dict[Key, str | None] = {}
        self.sheets_read: set[int] = set()

    @property
    def changed(self) -> bool:
        return bool(self.old_bodies)

    async def get(self, model: type[D], id_: int) -> D | None:
        row = await self._row((model.KIND, id_))
        return await self._situated(load(model, *row)) if row else None

    async def at(self, key: Key) -> Document | None:
        kind, id_ = key
        return await self.get(self._db.catalogue.document_model(kind, self._game), id_)

    async def all(self, model: type[D], **fields: int | str) -> list[D]:
        """Those of a kind, oldest first, whose top-level fields have the given values."""
        rows = await self._select(model.KIND, *_having(fields))
        return [await self._situated(load(model, *row)) for row in rows]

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

    async def linking_to(self, document: Document) -> list[Key]:
        if not document.LINKED_TO:
            return []
        return await links.to(self._db, self._campaign, document.aliases())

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
        """Returns it as stored: validated, with its ids and a new revision."""
        body = body_of(await self._numbered(document))
        id_ = document.id or await self._count(document.KIND)
        stored = parse(type(document), id_, await self._count("revision"), body)
        old = await self._before_changing(stored, stored)
        await self._db.execute_fetchall(
            "INSERT INTO documents VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT DO UPDATE SET revision = excluded.revision, body = excluded.body",
            (self._campaign, *stored.key, stored.revision, body),
        )
        self._known[stored.key] = id_, stored.revision, body
        if (linked := links.of(self._campaign, stored)) != links.of(self._campaign, old):
            await links.replace(self._db, self._campaign, stored.key, linked)
            self._bearing.clear()
        return await self._situated(stored)

    async def delete(self, document: Document) -> None:
        await self._before_changing(document, None)
        await self._db.execute_fetchall(
            "DELETE FROM documents WHERE campaign = ? AND kind = ? AND id = ?",
            (self._campaign, *document.key),
        )
        self._known[document.key] = None
        self._bearing.clear()

    def take_unsettled(self) -> dict[Key, Document | None]:
        """Each document that has changed since this was last called, as it was before."""
        unsettled, self._unsettled = self._unsettled, {}
        return unsettled

    async def adopt_stranded(self, channel: int) -> None:
        """Give the channel the next fight that has no channel, if it has none."""
        if stranded := await channels.next_stranded(self._db, self._campaign, channel):
            await self.move_fight(stranded, channel)

    async def move_fight(self, old: int, channel: int) -> None:
        """Undo does not move it back."""
        await channels.move_fight(self._db, self._campaign, old, channel)
        self._known.clear()
        self._bearing.clear()

    async def _situated(self, document: D, *, by_sheets: bool = True) -> D:
        """Another's sheet bears on it as that sheet stands alone, or loans could go in a circle."""
        if not isinstance(document, Character):
            return document
        self.sheets_read.add(document.id)
        if document.id not in self._bearing:
            self._bearing |= await links.bearing_on(self._db, self._campaign, self._near(document))
        situated: Character[Any] = document
        for key in self._bearing[document.id]:
            if (by_sheets or key[0] != Character.KIND) and (row := await self._row(key)):
                other = load(self._db.catalogue.document_model(key[0], self._game), *row)
                other = await self._situated(other, by_sheets=False)
                situated = other.applied_to(situated, self._here)
        return cast(D, situated)

    def _near(self, character: Document) -> set[int]:
        """With the sheets that were fetched and not yet read, which will be wanted next."""
        fetched = {id_ for kind, id_ in self._known if kind == Character.KIND}
        return {character.id} | (fetched - self._bearing.keys())

    async def _numbered(self, document: D) -> D:
        trial = itertools.count()
        document.numbered(trial.__next__)
        if not (wanted := next(trial)):
            return document
        last = await self._count(THINGS, wanted)
        return document.numbered(itertools.count(last - wanted + 1).__next__)

    async def _before_changing(self, document: Document, new: Document | None) -> Document | None:
        """Remember it for undo and for consequences, with any sheet that a sheet bears on."""
        row = await self._row(document.key)
        self.old_bodies.setdefault(document.key, row[2] if row else None)
        old = await self.get(type(document), document.id)
        self._unsettled.setdefault(document.key, old)
        if isinstance(document, Character):
            for id_ in sorted(_borne_on(old, new)):
                if other := await self.get(type(document), id_):
                    self._unsettled.setdefault(other.key, other)
        return old

    async def _row(self, key: Key) -> Stored | None:
        if key not in self._known:
            await self._select(key[0], "AND id = ?", [key[1]])
        return self._known.setdefault(key, None)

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

    async def _count(self, name: str, step: int = 1) -> int:
        [(value,)] = await self._db.execute_fetchall(
            "INSERT INTO counters VALUES (?1, ?2, ?3) "
            "ON CONFLICT DO UPDATE SET value = value + ?3 RETURNING value",
            (self._campaign, name, step),
        )
        return int(value)


def _borne_on(*documents: Document | None) -> Iterable[int]:
    return {id_ for document in documents if document for id_ in document.bears_on()}


def _having(fields: Mapping[str, int | str]) -> tuple[str, list[int | str]]:
    """The SQL that tests top-level fields, and its arguments."""
    tests = "AND json_extract(body, ?) = ? " * len(fields)
    return tests, [part for name, value in fields.items() for part in (f"$.{name}", value)]

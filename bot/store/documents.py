"""A campaign's state, as JSON documents."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from bot.store import channels, links, notes
from bot.store.connection import Connection
from bot.store.counters import REVISIONS, THINGS
from bot.store.parsing import body_of, load, parse
from bot.store.rows import Rows
from rules.campaign import Campaign
from rules.character import Character, Listed
from rules.clock import Here
from rules.model import Document, Key
from rules.pending import Pending

D = TypeVar("D", bound=Document)

BATCH = 20
"""How many sheets of a long run are read in one query."""
STRETCH = 16_384
"""How many characters of JSON are handled before the event loop is freed."""


class Occasion(NamedTuple):
    """When an action is taken, in Unix time, and the channel in whose sight."""

    at: int
    visible_in: int


class Documents:
    """The documents of one campaign, within one transaction.

    A character always comes with all that affects them, as seen from the `lineage`'s channel.
    """

    def __init__(
        self,
        db: Connection,
        campaign: Campaign,
        lineage: Sequence[int] = (0,),
        rows: Rows | None = None,
        occasion: Occasion | None = None,
    ) -> None:
        self._db = db
        self._campaign = campaign.id
        self._game = db.catalogue.games[campaign.system]
        self.lineage = lineage
        self._here = Here(lineage[0], campaign.clock.seen_from(lineage))
        self._rows = rows or Rows(db, campaign.id)
        self._occasion = occasion
        self._unsettled: dict[Key, Document | None] = {}
        self._stretch = 0
        self.counters = self._rows.counters
        self.old_bodies: dict[Key, str | None] = {}
        self.waited: dict[Key, Document | None] = {}
        """Each that was waiting before or after a change, as it was before the first such."""
        self.on_read: Callable[[Document], None] | None = None
        self._reads: dict[Key, None] = {}
        self._reads_taken = 0

    @property
    def changed(self) -> bool:
        return bool(self.old_bodies)

    async def get(self, model: type[D], id_: int) -> D | None:
        if (stored := await self._as_stored(model, id_)) is None:
            return None
        document = await self._with_derived(stored)
        if self.on_read:
            self.on_read(document)
        return document

    async def at(self, key: Key) -> Document | None:
        kind, id_ = key
        return await self.get(self._model(kind), id_)

    async def several(self, model: type[D], ids: Iterable[int]) -> dict[int, D]:
        """Those that exist, by id, read in one batch."""
        found = await self.several_at([(model.KIND, id_) for id_ in ids])
        return {document.id: cast(D, document) for document in found}

    async def several_at(self, keys: Sequence[Key]) -> list[Document]:
        await self._rows.fetch(keys)
        return [document for key in keys if (document := await self.at(key))]

    async def all(self, model: type[D], **fields: int | str) -> list[D]:
        """Those of a kind, oldest first, whose top-level fields have the given values."""
        keys = await self._rows.matching(model.KIND, fields)
        return cast(list[D], await self.several_at(keys))

    async def each(self, model: type[D], **fields: int | str) -> AsyncIterator[D]:
        """Like `all`, for sheets and whatever else can be many and large. See `each_at`."""
        last = 0
        while keys := await self._rows.matching(model.KIND, fields, after=last, most=BATCH):
            async for document in self.each_at(keys):
                yield cast(D, document)
            _, last = keys[-1]

    async def each_at(self, keys: Sequence[Key]) -> AsyncIterator[Document]:
        """It keeps none of them, and frees the event loop after each.

        One that the caller saves or deletes before its turn comes as it then is, or not at all.
        """
        for start in range(0, len(keys), BATCH):
            await self._rows.fetch(batch := keys[start : start + BATCH])
            for key in batch:
                if document := await self.at(key):
                    yield document
                await self.release(key)

    async def release(self, key: Key) -> None:
        """Stop caching a document, and free the event loop. Use it between hundreds of sheets."""
        self._rows.forget(key)
        await asyncio.sleep(0)

    async def linking_to(self, document: Document) -> list[Key]:
        return await self._rows.linking_to([*document.aliases()]) if document.LINKED_TO else []

    async def waiting(self) -> AsyncIterator[Document]:
        """Those that wait for someone. They come from an index, so no other sheet is read."""
        async for document in self.each_at(await self._rows.linking_to([links.WAITING])):
            yield document

    async def roster(self, *, only_players: bool = False) -> list[Listed]:
        return await self._rows.roster(only_players=only_players)

    async def save(self, document: D) -> D:
        """Returns it as stored: validated, with its ids and a new revision."""
        given = body_of(await self._numbered(self._stamped(document)))
        id_ = document.id or await self.counters.take(document.KIND)
        stored = parse(type(document), id_, await self.counters.take(REVISIONS), given)
        # Validation can tidy a document, as when it ends an orphan's loan.
        body = body_of(stored)
        await self._pace(body)
        old = await self._before_changing(stored, stored)
        await self._rows.put(stored.KIND, (id_, stored.revision, body))
        if (linked := links.of(self._campaign, stored)) != links.of(self._campaign, old):
            await self._rows.relink(stored.key, linked)
        return await self._with_derived(stored)

    async def delete(self, document: Document) -> None:
        await self._before_changing(document, None)
        await self._rows.remove(document.key)

    def take_reads(self) -> list[Key]:
        """The documents that have been read for the first time since this was last called."""
        fresh = list(itertools.islice(self._reads, self._reads_taken, None))
        self._reads_taken = len(self._reads)
        return fresh

    def take_unsettled(self) -> dict[Key, Document | None]:
        """Each document that has changed since this was last called, as it was before."""
        unsettled, self._unsettled = self._unsettled, {}
        return unsettled

    def mark_settled(self, document: Document) -> None:
        """Note that nothing follows from its change, so that its old version need not be held."""
        self._unsettled.pop(document.key, None)

    async def adopt_stranded(self, channel: int) -> None:
        """Give the channel the next fight that has no channel, if it has none."""
        if stranded := await channels.next_stranded(self._db, self._campaign, channel):
            await self.move_fight(stranded, channel)

    async def move_fight(self, old: int, channel: int) -> None:
        """Undo does not move it back."""
        await channels.move_fight(self._db, self._campaign, old, channel)
        self._rows.forget_all()

    def _model(self, kind: str) -> type[Document]:
        return self._db.catalogue.document_model(kind, self._game)

    async def _as_stored(self, model: type[D], id_: int) -> D | None:
        row = await self._rows.get((model.KIND, id_))
        if row is None:
            return None
        if model not in self._db.catalogue.personal:
            self._reads[model.KIND, id_] = None
        await self._pace(row[2])
        return load(model, *row)

    async def _pace(self, body: str) -> None:
        """Most reads come from the cache, so a long run of them would hold the loop."""
        self._stretch += len(body)
        if self._stretch > STRETCH:
            self._stretch = 0
            await asyncio.sleep(0)

    async def _with_derived(self, document: D, *, by_sheets: bool = True) -> D:
        """Another's sheet affects it as that sheet stands alone, or loans could go in a circle."""
        if not isinstance(document, Character):
            return document
        derived: Character[Any] = document
        for kind, id_ in await self._rows.affecting(document.id):
            applies = by_sheets or kind != Character.KIND
            if applies and (other := await self._as_stored(self._model(kind), id_)):
                other = await self._with_derived(other, by_sheets=False)
                derived = other.applied_to(derived, self._here)
        return cast(D, derived)

    def _stamped(self, document: D) -> D:
        """Note on a pending document when it began to wait, and on a new one where."""
        if not (isinstance(document, Pending) and self._occasion):
            return document
        at, visible_in = self._occasion
        since = document.since or (at if document.is_waiting else 0)
        return document.but(
            since=since, visible_in=document.visible_in if document.id else visible_in
        )

    async def _numbered(self, document: D) -> D:
        trial = itertools.count()
        document.numbered(trial.__next__)
        if not (wanted := next(trial)):
            return document
        first = await self.counters.take(THINGS, wanted)
        return document.numbered(itertools.count(first).__next__)

    async def _before_changing(self, document: Document, new: Document | None) -> Document | None:
        """Remember it for undo and for consequences, with any sheet that a sheet affects."""
        row = await self._rows.get(document.key)
        self.old_bodies.setdefault(document.key, row[2] if row else None)
        old = await self.get(type(document), document.id)
        self._unsettled.setdefault(document.key, old)
        await notes.copy_words(self._db, self._campaign, old, new)
        if (old and old.is_waiting) or (new and new.is_waiting):
            self.waited.setdefault(document.key, old)
        if isinstance(document, Character):
            others = await self.several(type(document), sorted(_affected_by(old, new)))
            for other in others.values():
                self._unsettled.setdefault(other.key, other)
        return old


def _affected_by(*documents: Document | None) -> Iterable[int]:
    return {id_ for document in documents if document for id_ in document.affected_characters()}

"""Carries out what follows a transaction's changes, until nothing more follows."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.store.documents import Documents
from rules import consequences
from rules.character import Character
from rules.consequences import Delete, OnEverySheet, OnLinkedSheets, Record, Update, WithLinks
from rules.model import Document, DocumentChange, Key


class Settling:
    """By itself it only keeps links true. A table adds its game's consequences, and tells them."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def consequences(self, change: DocumentChange[Any]) -> Iterable[Update]:
        return ()

    def has_informed(self, document: Document) -> bool:
        return False

    async def record(self, record: Record) -> None:
        raise NotImplementedError

    async def run(self) -> None:
        while unsettled := self._documents.take_unsettled():
            sheets = [key for key in unsettled if key[0] == Character.KIND]
            for key, before in unsettled.items():
                await self._follow(key, before, sheets)

    async def _follow(self, key: Key, before: Document | None, sheets: Sequence[Key]) -> None:
        after = await self._documents.at(key)
        if (either := after or before) is None:
            return
        linking = await self._documents.linking_to(either)
        linked_sheets = [other for other in linking if other[0] == Character.KIND]
        load = self._documents.several_at
        linked = await load([other for other in linking if other[0] != Character.KIND])
        alongside = await load([other for other in sheets if other != key]) if linked else []
        change = DocumentChange(before, after, linked, alongside, self.has_informed(either))
        await self._carry_out(consequences.update_linked(change), linked_sheets)
        await self._carry_out(self.consequences(change), linked_sheets)

    async def _carry_out(self, effects: Iterable[Update], linked_sheets: Sequence[Key]) -> None:
        for effect in effects:
            match effect:
                case Record():
                    await self.record(effect)
                case Delete():
                    await self._documents.delete(effect.document)
                case OnEverySheet():
                    everyone = [(Character.KIND, one.id) for one in await self._documents.roster()]
                    await self._carry_out([OnLinkedSheets(effect.step)], everyone)
                case OnLinkedSheets():
                    async for sheet in self._documents.each_at(linked_sheets):
                        await self._carry_out(effect.step(sheet), ())
                        # Each is settled at once, so that none need be kept.
                        await self.run()
                case WithLinks():
                    if document := await self._documents.at(effect.key):
                        targets = await self._documents.several_at(list(document.links()))
                        await self._carry_out(effect.step(document, targets), ())
                case _:
                    await self._documents.save(effect)

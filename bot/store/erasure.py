"""Takes one person out of a guild's records, by what the models declare in `rules.personal`."""

import asyncio
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any

from bot.store import campaigns, search, undo
from bot.store.connection import Connection
from bot.store.documents import Documents
from bot.store.parsing import load, load_result
from bot.store.settling import Settling
from rules import personal
from rules.campaign import Campaign
from rules.catalogue import Catalogue
from rules.character import Character
from rules.model import Document
from rules.personal import Contains


async def erase(db: Connection, user: int) -> None:
    """Their characters and words go. What happened at the table stays, as nobody's."""
    for campaign in await campaigns.every(db):
        await _Erasure(db, campaign, user).run()


class _Erasure:
    """One person, in one campaign. Searching for their id only picks the rows worth parsing."""

    def __init__(self, db: Connection, campaign: Campaign, user: int) -> None:
        self._db = db
        self._campaign = campaign
        self._user = user
        self._documents = Documents(db, campaign)

    async def run(self) -> None:
        if not await self._is_known():
            return
        roster = await self._documents.roster()
        await self._blank_notes({one.id for one in roster})
        await self._unlink_entries()
        await self._resign_as_gm()
        await self._clear_documents({one.id for one in roster if one.owner != self._user})
        # The old state kept for undo would bring it all back.
        for statement in undo.forgetting("campaign = :campaign"):
            await self._sql(statement)
        await search.purge(self._db)

    async def _is_known(self) -> bool:
        in_a_document = "campaign = :campaign AND (id = :user OR instr(body, :user))"
        return bool(
            await self._sql(
                f"SELECT 1 FROM documents WHERE {in_a_document} "
                f"UNION ALL SELECT 1 FROM undo WHERE {in_a_document} "
                "UNION ALL SELECT 1 FROM history WHERE campaign = :campaign "
                "AND (:user IN (actor, reader) OR instr(result, :user)) LIMIT 1"
            )
        )

    async def _blank_notes(self, characters: Collection[int]) -> None:
        """A note that others' entries have too may have been passed on, in either direction.

        The entry of a /note is blanked with that note, whose writer need not be its actor.
        """
        shared = await self._sql(
            "SELECT number, actor, character, note, tag, result FROM history "
            "WHERE campaign = :campaign AND topic != 'note' AND note IN ("
            "  SELECT note FROM history WHERE campaign = :campaign AND note != ''"
            "  GROUP BY note HAVING max(actor IS :user) AND max(actor IS NOT :user)"
            ") ORDER BY number"
        )
        authors = await asyncio.to_thread(_authors, self._db.catalogue, shared, characters)
        own = await self._sql(
            "SELECT number, actor FROM history "
            "WHERE campaign = :campaign AND actor = :user AND note != '' AND topic != 'note'"
        )
        for number, author in (dict(own) | authors).items():
            if author == self._user:
                await search.set_note(self._db, self._campaign.id, number, "")

    async def _unlink_entries(self) -> None:
        await self._sql(
            "UPDATE history SET interaction = iif(actor = :user, NULL, interaction), "
            "actor = nullif(actor, :user), reader = nullif(reader, :user) "
            "WHERE campaign = :campaign AND :user IN (actor, reader)"
        )
        for number, tag, body in await self._sql(
            "SELECT number, tag, result FROM history "
            "WHERE campaign = :campaign AND instr(result, :user)"
        ):
            result = load_result(self._db.catalogue, tag, body)
            if (cleared := personal.without_user(result, self._user)) != result:
                await self._sql(
                    "UPDATE history SET result = :result "
                    "WHERE campaign = :campaign AND number = :number",
                    result=cleared.model_dump_json(exclude={"note"}),
                    number=number,
                )

    async def _resign_as_gm(self) -> None:
        gms = tuple(gm for gm in self._campaign.gms if gm.id != self._user)
        if gms != self._campaign.gms:
            await self._documents.save(self._campaign.but(gms=gms))

    async def _clear_documents(self, remaining_characters: Collection[int]) -> None:
        rows = await self._sql(
            "SELECT kind, id, revision, body FROM documents "
            "WHERE campaign = :campaign AND (kind != :sheet OR instr(body, :user))",
            sheet=Character.KIND,
        )
        for document in await asyncio.to_thread(self._parsed, rows):
            characters = personal.held(document, Contains.CHARACTER).values()
            is_theirs = self._user in personal.held(document, Contains.OWNER).values()
            if is_theirs or any(id_ and id_ not in remaining_characters for id_ in characters):
                await self._documents.delete(document)
                await Settling(self._documents).run()
            elif (cleared := await self._cleared(document)) != document:
                # Its revision stays, so that other people's buttons still work.
                await self._sql(
                    "UPDATE documents SET body = :body "
                    "WHERE campaign = :campaign AND kind = :kind AND id = :id",
                    body=cleared.model_dump_json(exclude={"id", "revision"}),
                    kind=document.KIND,
                    id=document.id,
                )

    def _parsed(self, rows: Iterable[Sequence[Any]]) -> list[Document]:
        catalogue = self._db.catalogue
        game = catalogue.games[self._campaign.system]
        return [load(catalogue.document_model(kind, game), *row) for kind, *row in rows]

    async def _cleared(self, document: Document) -> Document:
        """Without their id, and without its copy of any note that the history no longer has."""
        for name, note in personal.held(document, Contains.NOTE).items():
            [character] = personal.held(document, Contains.CHARACTER).values()
            if note and not await self._sql(
                "SELECT 1 FROM history "
                "WHERE campaign = :campaign AND character IS :character AND note = :note LIMIT 1",
                character=character,
                note=note,
            ):
                document = document.but(**{name: ""})
        cleared = personal.without_user(document, self._user)
        # A model may drop what is now nobody's.
        return cleared if cleared == document else cleared.model_validate(cleared.model_dump())

    async def _sql(self, statement: str, **values: Any) -> list[Any]:
        values |= {"campaign": self._campaign.id, "user": self._user}
        return list(await self._db.execute_fetchall(statement, values))


def _authors(
    catalogue: Catalogue, entries: Iterable[Sequence[Any]], characters: Collection[int]
) -> dict[int, int | None]:
    """Who typed each entry's note, by the entry's number. The entries come oldest first."""
    authors: dict[int, int | None] = {}
    given: dict[Hashable, int | None] = {}
    for number, actor, character, note, tag, body in entries:
        link = load_result(catalogue, tag, body).note_link()
        # Entries made after a character's deletion no longer name them.
        about = character if character in characters else None
        authors[number] = given.get((link.takes, about, note), actor)
        if link.gives:
            given[link.gives, about, note] = authors[number]
    return authors

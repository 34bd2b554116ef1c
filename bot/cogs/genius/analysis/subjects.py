"""/subject"""

from collections.abc import Iterable
from typing import Any

from discord.app_commands import Namespace, Range, Transform, describe
from discord.ext.commands import GroupCog

from bot.cogs.genius.analysis import cards, guide
from bot.cogs.genius.options import List, Rank, Rating
from bot.cogs.genius.table import TABLES, GeniusTable, one_in_scene
from bot.core import suggest
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.cards.notices import Page
from bot.core.click import Click, StaleError
from bot.core.options import AnyCharacter, NewName, Note
from rules import names
from rules.errors import RuleError
from rules.genius.analysis import subjects
from rules.genius.analysis.subjects import (
    Facts,
    Rarity,
    Subject,
    SubjectChanged,
    SubjectKind,
    UnmadaField,
)
from rules.genius.sheet import typed_options
from rules.genius.sheet.genius import Genius
from rules.genius.traits import Axiom

NAMES_A_PAGE = 20
DOSSIERS_A_PAGE = 3


async def on_show(table: GeniusTable) -> list[Subject]:
    """The subjects that the caller may know of."""
    return [one for one in await table.documents.all(Subject) if one.visible or table.is_gm]


async def find(table: GeniusTable, typed: str) -> Subject:
    if not (known := await on_show(table)):
        raise RuleError("There are no subjects yet. Add one with /subject add.")
    return names.find(typed, known, "subject", lambda subject: subject.name)


async def truth_of(table: GeniusTable, subject: Subject) -> Facts | None:
    return subjects.truth(subject, await table.documents.get(Genius, subject.character or 0))


async def _names(table: GeniusTable, _: Namespace) -> Iterable[str]:
    return (subject.name for subject in await on_show(table))


SubjectName = Transform[str, suggest.from_table(_names, TABLES)]


async def _item_names(table: GeniusTable, given: Namespace) -> list[str]:
    table.require_gm()
    return [item.name for item in subjects.exhibits(await table.character(given.character))]


ItemName = Transform[str, suggest.from_table(_item_names, TABLES)]
Mania = Range[int, 0, 1_000_000]


class SubjectCommands(GroupCog, name="subject", description="Things to be analyzed"):
    async def _describe(
        self,
        table: GeniusTable,
        name: SubjectName,
        kind: SubjectKind | None = None,
        character: AnyCharacter | None = None,
        item: ItemName | None = None,
        rank: Rank | None = None,
        axiom: Axiom | None = None,
        support: List | None = None,
        orphan: bool | None = None,
        faults: List | None = None,
        creator: NewName | None = None,
        creator_known: bool | None = None,
        rating: Rating | None = None,
        catalyst: NewName | None = None,
        foundation: NewName | None = None,
        unmada: bool | None = None,
        void: NewName | None = None,
        idea: Note | None = None,
        transgressive: bool | None = None,
        mania: Mania | None = None,
        spent: Mania | None = None,
        influences: List | None = None,
        rarity: Rarity | None = None,
        cover: Range[int, 0, 3] | None = None,
        visible: bool | None = None,
    ) -> Answer:
        """Add something that players can analyze. Give only a name for a guide (GM)

        Args:
            name: What the players see, such as The humming crate
            kind: What it really is
            character: Instead of a kind: take the facts from this sheet
            item: With character: one of their wonders or capacitors, or none
            rank: A wonder's rank (default: 1)
            axiom: A wonder's primary Axiom, or a genius's highest
            support: A wonder's other Axioms, or none
            orphan: The wonder is an orphan
            faults: A wonder's faults, separated by commas, or none
            creator: Who made the wonder
            creator_known: The characters would know that creator
            rating: A genius's Inspiration, or a Clockstopper's Acedia (default: 1)
            catalyst: A genius's catalyst
            foundation: A genius's foundation
            unmada: The genius is unmada
            void: A Clockstopper's highest Void
            idea: What a mane was born of
            transgressive: The Larva is transgressive
            mania: The Mania that it holds
            spent: The Mania that it spent on its last action
            influences: Axioms at work on it, or none
            rarity: Common is +1 to analyze, and unique -3
            cover: The dice lost because it is partly concealed
            visible: Players can see and study it (default: yes)
        """
        showing = {"rarity": rarity, "cover": cover, "visible": visible}
        facts = typed_options.filled_in(
            {
                "kind": kind,
                "rank": rank,
                "axioms": axiom,
                "support": support,
                "orphan": orphan,
                "faults": faults,
                "creator": creator,
                "creator_known": creator_known,
                "rating": rating,
                "catalyst": catalyst,
                "foundation": foundation,
                "unmada": unmada,
                "void": void,
                "idea": idea,
                "transgressive": transgressive,
                "mania": mania,
                "spent": spent,
                "influences": influences,
            }
        )
        command = table.interaction.command
        if command is not None and command.name == "set":
            subject = await find(table, name)
            return await _store(table, subject, character, item, showing, facts)
        subject = await _new(table, name)
        if kind or character:
            return await _store(table, subject, character, item, showing, facts)
        if facts or item or typed_options.filled_in(showing):
            raise RuleError("Say what it is with kind, or whose sheet it is with character.")
        return guide.opening(subject.name)

    add = TABLES.command("add", gm=True, private=True)(_describe)
    set_ = TABLES.command("set", gm=True, private=True)(_describe)
    set_.description = "Change a subject's hidden facts (GM)"
    # An option that is left out of /subject set keeps its value, so none has a default.
    describe(
        **{one.name: one.description.partition(" (default")[0] for one in add.parameters}
        | {"name": "Which subject"}
    )(set_)

    @TABLES.control(guide.PICK, gm=True, write=False, private=True)
    async def pick_kind(self, table: GeniusTable, click: Click) -> Answer:
        return guide.form(click.chosen[0])

    @TABLES.control(guide.SAVE, gm=True, private=True)
    async def finish_guide(self, table: GeniusTable, click: Click, kind: str) -> Answer:
        message = table.interaction.message
        if not (message and message.embeds and (name := message.embeds[0].author.name)):
            raise StaleError
        facts = guide.facts(click)
        character, item = facts.pop("character", None), facts.pop("item", None)
        if kind != guide.SHEET:
            facts["kind"] = kind
        elif character is None:
            raise RuleError("Say whose sheet it is.")
        return InPlace(await _store(table, await _new(table, name), character, item, {}, facts))

    @TABLES.control(cards.POST, gm=True, write=False)
    async def post(self, table: GeniusTable, click: Click) -> Answer:
        subject = await table.documents.get(Subject, click.id)
        if subject is None or not subject.visible:
            raise RuleError("That subject is no longer on show. See /subject list.")
        return cards.on_show(subject)

    @TABLES.command("list", write=False, private=True)
    async def list_(self, table: GeniusTable) -> Answer:
        """List what can be analyzed, and the scene's unmada field. The GM sees the facts too"""
        return await _roster(table, 1)

    @TABLES.control(cards.PAGE, write=False, private=True)
    async def turn_page(self, table: GeniusTable, click: Click, page: int) -> Answer:
        return InPlace(await _roster(table, page))

    @TABLES.command(gm=True, write=False, private=True)
    async def remove(self, table: GeniusTable, name: SubjectName) -> Answer:
        """Take a subject away (GM)

        Args:
            name: Its name
        """
        subject = await find(table, name)
        return cards.confirm_remove(subject)

    @TABLES.control(cards.REMOVE, gm=True, private=True)
    async def confirm_remove(self, table: GeniusTable, click: Click) -> Answer:
        subject = await table.clicked(Subject, click)
        await table.documents.delete(subject)
        result = SubjectChanged(subject=subject.name, how="removed")
        await table.record(result)
        return InPlace(cards.changed(result))

    @TABLES.command(gm=True, private=True)
    async def field(self, table: GeniusTable, inspiration: Range[int, 0, 10]) -> Answer:
        """Set this scene's unmada field. Geniuses are told only low, medium or high (GM)

        Args:
            inspiration: The Inspiration of the unmada who causes it, or 0 for no field
        """
        field = (await one_in_scene(table, UnmadaField)).but(inspiration=inspiration)
        return await table.record(subjects.sense(field), field)


async def _new(table: GeniusTable, name: str) -> Subject:
    return subjects.new(name, await table.documents.all(Subject))


async def _store(
    table: GeniusTable,
    before: Subject,
    character: str | None,
    item: str | None,
    showing: dict[str, Any],
    facts: dict[str, Any],
) -> Card:
    subject = before
    if character:
        subject = subjects.linked(before, await table.character(character), item)
    elif item and before.character:
        subject = subjects.linked(before, await table.character_by_id(before.character), item)
    elif item:
        raise RuleError("Say whose item that is, with character.")
    subject = subjects.described(subject, showing, **facts)
    was, truth = [await truth_of(table, one) for one in (before, subject)]
    subjects.require_used(subject, truth, facts)
    if before.id and truth == was and subject.but(facts=before.facts) == before:
        raise RuleError(f"That changes nothing about {subject.name}.")
    result = SubjectChanged(subject=subject.name, how="changed" if before.id else "added")
    subject = await table.save(subject)
    await table.record(result)
    return cards.with_post(cards.changed(result, cards.dossier(subject, truth)), subject)


async def _roster(table: GeniusTable, number: int) -> Card:
    known = await on_show(table)
    field = subjects.sense(await one_in_scene(table, UnmadaField))
    if not table.is_gm:
        return cards.roster(Page.of(known, number, NAMES_A_PAGE), [], field.for_players())
    page = Page.of(known, number, DOSSIERS_A_PAGE)
    dossiers = [cards.dossier(one, await truth_of(table, one)) for one in page.items]
    return cards.roster(page, dossiers, field)

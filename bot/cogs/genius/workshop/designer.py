"""/wonder design"""

from typing import Literal

from discord.ext.commands import Cog

from bot.cogs.genius.belongings import shelves
from bot.cogs.genius.options import Size
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.genius.wonders import effect_cards
from bot.cogs.genius.workshop import design_cards as cards
from bot.cogs.genius.workshop.options import DraftName, drafts_of, projects_of
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, to
from bot.core.click import Click, StaleError
from bot.core.options import OwnCharacter
from rules.errors import RuleError
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.genius.traits import Axiom
from rules.genius.workshop import building, drafts, projects
from rules.genius.workshop.building import BuildEffort
from rules.genius.workshop.drafts import WonderDraft

DesignPart = Literal["axiom", "rank", "size", "variables"]
Completion = Literal["build", "start", "add"]


class Designer(Cog):
    @TABLES.command(private=True)
    async def design(
        self,
        table: GeniusTable,
        name: DraftName,
        size: Size | None = None,
        character: OwnCharacter | None = None,
        willpower: bool | None = None,
    ) -> Answer:
        """Design a wonder from menus, or go back to a draft

        Args:
            name: What it is called
            size: For a Size that the menu lacks
            willpower: Spend Willpower for 3 dice on Build
        """
        genius = await table.character(character)
        draft = drafts.named(genius, name, await drafts_of(table, genius))
        if willpower is not None:
            draft = draft.but(willpower=willpower)
        return await _redrawn(table, drafts.with_size(draft, size), genius)

    @TABLES.control(cards.PICK, private=True)
    async def pick(self, table: GeniusTable, click: Click, part: DesignPart) -> Answer:
        draft, genius = await _as_it_is(table, click)
        match part:
            case "axiom":
                draft = drafts.with_power(draft, genius, axiom=Axiom(click.chosen[0]))
            case "rank" if click.chosen[0] == cards.OWN_EFFECT:
                return effect_cards.form(draft.wonder, to(cards.EFFECT, draft))
            case "rank" if click.chosen[0].isdecimal():
                draft = drafts.with_power(draft, genius, rank=int(click.chosen[0]))
            case "rank":
                draft = drafts.with_starting_point(draft, genius, click.chosen[0])
            case "size":
                draft = drafts.with_size(draft, int(click.chosen[0]))
            case "variables":
                draft = drafts.with_variables(draft, click.chosen)
        return InPlace(await _redrawn(table, draft, genius))

    @TABLES.control(cards.ASK_DETAILS, write=False, private=True)
    async def ask_details(self, table: GeniusTable, click: Click) -> Answer:
        return cards.details_form(*await _as_it_is(table, click))

    @TABLES.control(cards.DETAILS, private=True)
    async def details(self, table: GeniusTable, click: Click) -> Answer:
        draft, genius = await _as_shown(table, click)
        detailed = drafts.with_details(draft, genius, click.typed)
        return InPlace(await _redrawn(table, detailed, genius))

    @TABLES.control(cards.EFFECT, private=True)
    async def draft_effect(self, table: GeniusTable, click: Click) -> Answer:
        draft, genius = await _as_shown(table, click)
        return InPlace(
            await _redrawn(table, drafts.with_effect(draft, genius, click.typed), genius)
        )

    @TABLES.control(cards.FINISH)
    async def finish(self, table: GeniusTable, click: Click, completion: Completion) -> Answer:
        draft, genius = await _as_shown(table, click)
        if completion == "add":
            shown = await shelves.edit(table, genius, inventory.add(genius, draft.wonder))
            return InPlace(*shown) if table.last_entry else shown
        plan = as_actor(table, genius), draft.wonder, draft.skill(genius)
        if completion == "start":
            started = projects.start(
                *plan, BuildEffort(), await projects_of(table, genius), table.clock
            )
            return InPlace(*await table.apply(started))
        shown = await table.apply(building.build_wonder(*plan, draft.effort, table.dice))
        await table.settle()
        if await table.documents.get(WonderDraft, draft.id):
            # The roll failed. Its new revision keeps a second click from rolling again.
            shown.insert(0, await _redrawn(table, draft, await table.character_by_id(genius.id)))
        return InPlace(*shown)

    @TABLES.control(cards.ASK_DISCARD, write=False, private=True)
    async def ask_discard(self, table: GeniusTable, click: Click) -> Answer:
        return cards.confirm_discard(*await _as_it_is(table, click))

    @TABLES.control(cards.DISCARD, private=True)
    async def discard(self, table: GeniusTable, click: Click) -> Answer:
        draft, _ = await _as_shown(table, click)
        await table.documents.delete(draft)
        return InPlace(cards.discarded(draft))


async def _redrawn(table: GeniusTable, draft: WonderDraft, genius: Genius) -> Card:
    return cards.board(await table.save(draft), genius, table.house_rules)


async def _as_it_is(table: GeniusTable, click: Click) -> tuple[WonderDraft, Genius]:
    """For a pick, which may come before the card has been redrawn after the last one."""
    if (draft := await table.documents.get(WonderDraft, click.id)) is None:
        raise RuleError("That draft has been built or discarded. See /wonder list.")
    return draft, await table.character_by_id(draft.character)


async def _as_shown(table: GeniusTable, click: Click) -> tuple[WonderDraft, Genius]:
    draft, genius = await _as_it_is(table, click)
    if draft.revision != click.revision:
        raise StaleError
    return draft, genius

"""The live board: how it is drawn, and its menus and buttons."""

from typing import Any

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.micronauts.fights import board as cards
from bot.cogs.micronauts.fights import turns
from bot.cogs.micronauts.fights.state import keep, load, require_here
from bot.cogs.micronauts.table import TABLES, MicroTable, bonus_dice
from bot.core import boards
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.exchange import reply, update
from bot.core.handlers import control
from bot.store.documents import Documents
from rules.campaign import Campaign
from rules.micronauts.fights import orders, overrule
from rules.micronauts.fights.fight import Arena
from rules.micronauts.fights.tactics import Stance, Terrain
from rules.micronauts.house_rules import MicronautsRules


async def draw_board(documents: Documents, campaign: Campaign, channel: int) -> Card | None:
    arena = await load(documents, MicronautsRules.model_validate(campaign.house_rules), channel)
    return cards.board(arena) if arena.fight.is_on else None


class BoardControls(Cog):
    @control(cards.JOIN)
    async def join(self, interaction: Interaction, click: Click) -> None:
        await _choose(interaction, click)

    @control(cards.PICK)
    async def pick(self, interaction: Interaction, click: Click) -> None:
        readers = {"stance": Stance, "terrain": Terrain, "bonus": bonus_dice}
        chosen = {click.argument: readers[click.argument](click.chosen[0])}
        await _choose(interaction, click, **chosen)

    @control(cards.PROTECT)
    async def protect(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            arena, persona = await _clicked(table, click), await table.character()
            await require_here(table, persona)
            arena, result = orders.protect(arena, persona, int(click.chosen[0]) or None)
            await keep(table, arena, result, about=persona)
        await boards.redraw(interaction)

    @control(cards.ROUND)
    async def round_(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            news = await turns.play_round(table, await _clicked(table, click))
        await news.post(interaction)

    @control(cards.GRIT)
    async def grit(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            arena = await _clicked(table, click)
            persona = await table.character_by_id(int(click.argument))
            if persona.id not in arena.fight.waiting:
                raise StaleError
            news = await turns.spend_grit(table, arena, persona, int(click.chosen[0]))
        if len(arena.fight.waiting) == 1:
            await news.post(interaction)
        else:
            # Others may have its menus open, so the board stays where it is.
            await boards.redraw(interaction)
            await reply(interaction, *news.cards)

    @control(cards.END)
    async def end(self, interaction: Interaction, click: Click) -> None:
        channel, duellist = map(int, click.argument.split(","))
        async with TABLES.as_gm(interaction) as table:
            arena = await _clicked(table, click, channel=channel)
            arena, result = overrule.end(arena, duellist or None)
            await keep(table, arena, result)
        await update(interaction, table.plugins.card_for(result))


async def _clicked(table: MicroTable, click: Click, *, channel: int = 0) -> Arena:
    arena = await load(table.documents, table.house_rules, channel or table.channel)
    if arena.fight.serial != click.revision:
        raise StaleError
    return arena


async def _choose(interaction: Interaction, click: Click, **choice: Any) -> None:
    """The board is everyone's, so a pick is for the current persona of whoever made it."""
    async with TABLES.as_player(interaction) as table:
        before, persona = await _clicked(table, click), await table.character()
        await require_here(table, persona)
        arena, result = orders.join(before, persona, **choice)
        if arena.fight != before.fight:
            await keep(table, arena, result, about=persona)
    await boards.redraw(interaction)
    if persona.hidden:
        await reply(interaction, table.plugins.card_for(result).but(private=True))

"""The live board: how it is drawn, and its menus and buttons."""

from typing import Any

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.micronauts.fights import board
from bot.cogs.micronauts.fights.state import entrant, fight_here, load
from bot.cogs.micronauts.table import TABLES, MicroTable, bonus_dice
from bot.core import boards
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, Ping
from bot.core.click import Click, StaleError
from bot.core.exchange import reply
from bot.core.handlers import control
from bot.store.documents import Documents
from rules.campaign import Campaign
from rules.micronauts.fights import orders, overrule, rounds
from rules.micronauts.fights.fight import Arena
from rules.micronauts.fights.tactics import Stance, Terrain
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.wounds import wounds


async def draw_board(documents: Documents, campaign: Campaign, channel: int) -> Card | None:
    arena = await load(documents, MicronautsRules.model_validate(campaign.house_rules), channel)
    return board.card(arena) if arena.fight.is_on else None


class BoardControls(Cog):
    @control(board.JOIN)
    async def join(self, interaction: Interaction, click: Click) -> None:
        await _choose(interaction, click)

    @control(board.PICK)
    async def pick(self, interaction: Interaction, click: Click, what: str) -> None:
        readers = {"stance": Stance, "terrain": Terrain, "bonus": bonus_dice}
        chosen = {what: readers[what](click.chosen[0])}
        await _choose(interaction, click, **chosen)

    @control(board.PROTECT)
    async def protect(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            arena, persona = await _clicked(table, click), await entrant(table)
            await table.apply(orders.protect(arena, persona, int(click.chosen[0]) or None).effects)
        await boards.redraw(interaction)

    @TABLES.control(board.INTERFERE)
    async def interfere(self, table: MicroTable, click: Click, side: int = 0) -> Answer:
        arena, persona = await _clicked(table, click), await entrant(table)
        sides = [side] if side else orders.open_to_help(arena)
        if not sides:
            raise StaleError
        if len(sides) > 1:
            return board.whose_side(arena, sides)
        shown = await table.apply(orders.interfere(arena, persona, sides[0], None).effects)
        return InPlace(*shown) if side else boards.redraw

    @control(board.ROUND)
    async def round_(self, interaction: Interaction, click: Click) -> None:
        await play_round(interaction, click)

    @control(board.GRIT)
    async def grit(self, interaction: Interaction, click: Click, wounded: int) -> None:
        async with TABLES.as_player(interaction) as table:
            arena = await _clicked(table, click)
            persona = await table.character_by_id(wounded)
            if persona.id not in arena.fight.waiting:
                raise StaleError
            arena = wounds.spend_grit(arena, persona.id, int(click.chosen[0]))
            shown = await table.apply(arena.effects)
        if arena.fight.waiting:
            # Others may have its menus open, so the board stays where it is.
            await boards.redraw(interaction)
            await reply(interaction, *shown)
        else:
            await reply(interaction, *shown)
            await boards.post(interaction)

    @TABLES.control(board.END, gm=True)
    async def end(self, table: MicroTable, click: Click, channel: int, duellist: int) -> Answer:
        arena = await _clicked(table, click, channel=channel)
        return InPlace(*await table.apply(overrule.end(arena, duellist or None).effects))


async def play_round(interaction: Interaction, click: Click | None = None) -> None:
    """Tell it, and bring the board down beneath it."""
    async with TABLES.as_gm(interaction) as table:
        arena = await (_clicked(table, click) if click else fight_here(table))
        arena = rounds.play(arena, table.dice)
        shown = await table.apply(arena.effects)
    await reply(interaction, *shown)
    wounded = (one.players for one in arena.personas(*arena.fight.waiting))
    waiting = [user for players in wounded if table.user not in players for user in players]
    ping = Ping(waiting, "Wounds! Choose how much Grit to spend.")
    await boards.post(interaction, ping if waiting else None)


async def _clicked(table: MicroTable, click: Click, *, channel: int = 0) -> Arena:
    arena = await load(table.documents, table.house_rules, channel or table.channel)
    if arena.fight.serial != click.revision:
        raise StaleError
    return arena


async def _choose(interaction: Interaction, click: Click, **choice: Any) -> None:
    """The board is everyone's, so a pick is for the current persona of whoever made it."""
    async with TABLES.as_player(interaction) as table:
        arena = orders.join(await _clicked(table, click), await entrant(table), **choice)
        if arena.changed:
            await table.apply(arena.effects)
    await boards.redraw(interaction)
    await reply(interaction, *(table.card(one) for one in arena.results if one.audience.private))

"""The live board: how it is drawn, and its menus and buttons."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.micronauts.fights import board
from bot.cogs.micronauts.fights.state import acting_persona, load
from bot.cogs.micronauts.table import TABLES, MicroTable, bonus_dice
from bot.core import boards
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, Ping
from bot.core.click import Click, StaleError
from bot.core.exchange import reply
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
    @TABLES.control(board.JOIN)
    async def join(self, table: MicroTable, click: Click) -> Answer:
        return await _choose(table, click)

    @TABLES.control(board.PICK)
    async def pick(self, table: MicroTable, click: Click, what: str) -> Answer:
        readers = {"stance": Stance, "terrain": Terrain, "bonus": bonus_dice}
        chosen = {what: readers[what](click.chosen[0])}
        return await _choose(table, click, **chosen)

    @TABLES.control(board.PROTECT)
    async def protect(self, table: MicroTable, click: Click) -> Answer:
        arena, persona = await _clicked(table, click), await acting_persona(table)
        await table.apply(orders.protect(arena, persona, int(click.chosen[0]) or None).updates)
        return boards.redraw

    @TABLES.control(board.INTERFERE)
    async def interfere(self, table: MicroTable, click: Click, side: int = 0) -> Answer:
        arena, persona = await _clicked(table, click), await acting_persona(table)
        sides = [side] if side else orders.open_to_help(arena)
        if not sides:
            raise StaleError
        if len(sides) > 1:
            return board.whose_side(arena, sides)
        shown = await table.apply(orders.interfere(arena, persona, sides[0], None).updates)
        return InPlace(*shown) if side else boards.redraw

    @TABLES.control(board.ROUND, gm=True)
    async def round_(self, table: MicroTable, click: Click) -> Answer:
        return await play_round(table, await _clicked(table, click))

    @TABLES.control(board.GRIT)
    async def grit(self, table: MicroTable, click: Click, wounded: int) -> Answer:
        arena = await _clicked(table, click)
        persona = await table.character_by_id(wounded)
        if persona.id not in arena.fight.waiting:
            raise StaleError
        arena = wounds.spend_grit(arena, persona.id, int(click.chosen[0]))
        cards = await table.apply(arena.updates)
        # Others may have its menus open, so the board stays where it is until all have chosen.
        return partial(_redraw_then_reply if arena.fight.waiting else reply_then_repost, cards)

    @TABLES.control(board.END, gm=True)
    async def end(self, table: MicroTable, click: Click, channel: int, duellist: int) -> Answer:
        arena = await _clicked(table, click, channel=channel)
        return InPlace(*await table.apply(overrule.end(arena, duellist or None).updates))


async def play_round(table: MicroTable, arena: Arena) -> Answer:
    """Roll a round, and repost the board beneath its cards."""
    arena = rounds.play(arena, table.dice)
    cards = await table.apply(arena.updates)
    wounded = (one.players for one in arena.personas(*arena.fight.waiting))
    waiting = [user for players in wounded if table.user not in players for user in players]
    ping = Ping(waiting, "Wounds! Choose how much Grit to spend.")
    return partial(reply_then_repost, cards, ping=ping if waiting else None)


async def reply_then_repost(
    cards: Sequence[Card | None], interaction: Interaction, ping: Ping | None = None
) -> None:
    await reply(interaction, *cards, partial(boards.post, interaction, ping))


async def _redraw_then_reply(cards: Sequence[Card], interaction: Interaction) -> None:
    await boards.redraw(interaction)
    await reply(interaction, *cards)


async def _clicked(table: MicroTable, click: Click, *, channel: int = 0) -> Arena:
    arena = await load(table.documents, table.house_rules, channel or table.channel)
    if arena.fight.serial != click.revision:
        raise StaleError
    return arena


async def _choose(table: MicroTable, click: Click, **choice: Any) -> Answer:
    """Apply a pick on the shared board to the current persona of whoever made it."""
    arena = orders.join(await _clicked(table, click), await acting_persona(table), **choice)
    if arena.changed:
        await table.apply(arena.updates)
    private = [table.card(one) for one in arena.results if one.audience.private]
    return partial(_redraw_then_reply, private)

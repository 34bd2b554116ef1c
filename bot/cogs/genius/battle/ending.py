"""Ending a battle, and applying the beholden's losses."""

from discord.ext.commands import Cog

from bot.cogs.genius.battle import board, cards, state
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.click import Click
from rules import values
from rules.genius.battle import aftermath
from rules.genius.battle.aftermath import Casualties


class BattleEnd(Cog):
    @TABLES.command(gm=True, write=False, private=True)
    async def end(self, table: GeniusTable) -> Answer:
        """End the battle, post a recap, and choose which beholden are lost (GM)"""
        if stranded := await state.stranded(table):
            return cards.confirm_end_stranded(stranded)
        return cards.confirm_end((await state.load(table)).battle)

    @TABLES.control(board.ASK_END, gm=True, write=False, private=True)
    async def ask_end(self, table: GeniusTable, click: Click) -> Answer:
        return cards.confirm_end((await state.load(table)).battle)

    @TABLES.control(cards.END, gm=True)
    async def confirm_end(self, table: GeniusTable, click: Click) -> Answer:
        fight = await state.load(table, click)
        losses, result = aftermath.end(fight)
        await table.documents.delete(fight.battle)
        offers = [await table.save(offer) for offer in losses]
        await table.record(result)
        return InPlace(cards.recap(result.for_players(), offers))

    @TABLES.control(cards.ASK_LOSSES, gm=True, write=False)
    async def ask_losses(self, table: GeniusTable, click: Click) -> Answer:
        offer, _ = await waiting.clicked(table, Casualties, click)
        return cards.losses_form(offer)

    @TABLES.control(cards.TAKE_LOSSES, gm=True)
    async def take_losses(self, table: GeniusTable, click: Click) -> Answer:
        heads = values.number(click.typed["heads"], "Heads lost")
        dots = click.typed["number"].strip()
        offer, [genius] = await waiting.clicked(table, Casualties, click)
        number = values.number(dots, "Number") if dots else None
        return await table.apply(aftermath.accept(offer, genius, heads, number, table.house_rules))

"""Ending a battle, and applying the beholden's losses."""

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.battle import cards, state
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.exchange import ask, reply, update
from bot.core.handlers import command, control
from rules import values
from rules.genius.battle import aftermath
from rules.genius.battle.aftermath import Casualties


class Ending(Cog):
    @command(private=True)
    async def end(self, interaction: Interaction) -> None:
        """End the battle, with a recap and an offer of the beholden's losses (GM)"""
        async with TABLES.as_gm(interaction, write=False) as table:
            battle = await state.stranded(table) or (await state.load(table)).battle
        await reply(interaction, cards.confirm_end(battle))

    @control(cards.END)
    async def confirm_end(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            fight = await state.load(table, click)
            losses, result = aftermath.end(fight)
            await table.documents.delete(fight.battle)
            offers = [await table.save(offer) for offer in losses]
            await table.record(result)
        await update(interaction, cards.recap(result.for_players(), offers))

    @control(cards.ASK_LOSSES)
    async def ask_losses(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction, write=False) as table:
            offer = await table.clicked(Casualties, click)
        await ask(interaction, cards.losses_form(offer))

    @control(cards.TAKE_LOSSES)
    async def take_losses(self, interaction: Interaction, click: Click) -> None:
        heads, dots = (
            values.number(click.typed["heads"], "Heads lost"),
            click.typed["number"].strip(),
        )
        async with TABLES.as_gm(interaction) as table:
            offer = await table.clicked(Casualties, click)
            genius = await table.character_by_id(offer.character)
            number = values.number(dots, "Number") if dots else None
            after, result = aftermath.accept(offer, genius, heads, number, table.house_rules)
            await table.documents.delete(offer)
            card = await table.record(result, after)
        await reply(interaction, card)


async def offer_again(offer: Casualties, table: GeniusTable) -> Card:
    return Card(title="Losses await the GM", controls=[cards.losses_button(offer)])

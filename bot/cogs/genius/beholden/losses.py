"""Asking for, and taking, the dot that a massacre or an execution costs."""

from typing import cast

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.beholden import cards
from bot.cogs.genius.beholden.accounts import ledger_of
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.exchange import ask, reply, update
from bot.core.handlers import control
from rules import values
from rules.consequences import Told
from rules.genius.beholden import beholden
from rules.genius.beholden.beholden import Loss
from rules.genius.character.sheet import Beholden, Genius


async def question(
    table: GeniusTable, genius: Genius, group: Beholden, loss: Loss, heads: int | None = None
) -> Card:
    """The confirmation shows the rule's own result, which is not stored."""
    ledger = await ledger_of(table, genius)
    *_, preview = beholden.lose(genius, ledger, group, loss, table.house_rules, heads)
    return cards.confirm_loss(genius, group, preview, for_gm=table.is_gm)


class LossControls(Cog):
    @control(cards.ASK, private=True)
    async def ask_first(self, interaction: Interaction, click: Click) -> None:
        loss, id_ = click.argument.split(":", 1)
        if not id_.isdecimal():
            raise StaleError
        async with TABLES.as_player(interaction, write=False) as table:
            genius = await table.character_by_id(click.id)
            card = await question(table, genius, beholden.still(genius, int(id_)), cast(Loss, loss))
        await reply(interaction, card)

    @control(cards.ASK_HEADS, private=True)
    async def ask_heads(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction, write=False) as table:
            genius, _, _, heads = await _choice(table, click)
        await ask(interaction, cards.heads_form(genius, click.argument, heads))

    @control(cards.SET_HEADS, private=True)
    async def set_heads(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction, write=False) as table:
            genius, group, loss, _ = await _choice(table, click)
            heads = values.number(click.typed["heads"], "The heads lost")
            card = await question(table, genius, group, loss, heads)
        await update(interaction, card)

    @control(cards.TAKE)
    async def take(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            genius, group, loss, heads = await _choice(table, click)
            genius, ledger, result = beholden.lose(
                genius, await ledger_of(table, genius), group, loss, table.house_rules, heads
            )
            entailed = beholden.entailed(genius, loss, table.house_rules)
            shown = await table.apply([Told(result, genius, ledger), *entailed])
        await update(interaction, *shown)


async def _choice(table: GeniusTable, click: Click) -> tuple[Genius, Beholden, Loss, int]:
    genius = await table.clicked_character(click)
    loss, index, heads = click.argument.split(":")
    return genius, genius.sheet.beholden[int(index)], cast(Loss, loss), int(heads)

"""Calling for an unmada check, and its buttons."""

from collections.abc import Sequence
from typing import Literal

from discord.ext.commands import Cog

from bot.cogs.genius.table import TABLES, GeniusTable, one_in_scene
from bot.cogs.genius.unmada import cards
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.waiting import Clicker
from rules.genius import unmada
from rules.genius.sheet.genius import Genius
from rules.genius.unmada import Drawn, UnmadaCheck


async def is_safe(table: GeniusTable, genius: Genius, amount: int) -> bool:
    drawn = await one_in_scene(table, Drawn, character=genius.id)
    _, check = unmada.take_in(genius, drawn, amount, table.house_rules)
    return check is None


async def take_in(table: GeniusTable, genius: Genius, amount: int, card: Card) -> list[Card]:
    """Count Mania toward the scene's safe draw. Returns the move's card, and any that follow."""
    drawn = await one_in_scene(table, Drawn, character=genius.id)
    drawn, check = unmada.take_in(genius, drawn, amount, table.house_rules)
    await table.save(drawn)
    if check:
        return [card, *await table.apply(unmada.call_for(check, genius, table.house_rules))]
    return [cards.with_tally(card, drawn.amount, genius.sheet.turn_limit(table.house_rules))]


class UnmadaControls(Cog):
    @TABLES.control(cards.ROLL)
    async def roll(self, table: GeniusTable, click: Click) -> Answer:
        check, [genius] = await waiting.clicked(table, UnmadaCheck, click, Clicker.INVOLVED)
        pending, result = unmada.roll(check, genius, table.house_rules, table.dice)
        if pending is None:
            await table.documents.delete(check)
        return InPlace(await table.record(result, pending))

    @TABLES.control(cards.RULE, gm=True)
    async def rule(
        self, table: GeniusTable, click: Click, verdict: Literal["unmada", ""]
    ) -> Answer:
        if not verdict:
            return await waiting.cancel(table, UnmadaCheck, click)
        check, [genius] = await waiting.clicked(table, UnmadaCheck, click)
        return InPlace(*await table.apply(unmada.make_unmada(check, genius)))

    @TABLES.control(cards.REOPEN, write=False)
    async def reopen(self, table: GeniusTable, click: Click) -> Answer:
        check, _ = await waiting.clicked(table, UnmadaCheck, click, Clicker.INVOLVED)
        return await waiting.card(table, check)


def live_card(check: UnmadaCheck, cast: Sequence[Genius], table: GeniusTable) -> Card:
    card = table.plugins.card_for(unmada.describe(check, cast[0], table.house_rules))
    return cards.with_next_step(card, check)

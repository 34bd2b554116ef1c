"""Calling for an unmada check, and its buttons."""

from typing import Literal

from discord.ext.commands import Cog

from bot.cogs.genius.table import TABLES, GeniusTable, one_in_scene
from bot.cogs.genius.unmada import cards
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.waiting import Wait
from rules import secrecy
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
        check, genius = await _clicked(table, click)
        pending, result = unmada.roll(check, genius, table.house_rules, table.dice)
        if pending is None:
            await table.documents.delete(check)
        return InPlace(await table.record(result, pending))

    @TABLES.control(cards.RULE, gm=True)
    async def rule(
        self, table: GeniusTable, click: Click, verdict: Literal["unmada", ""]
    ) -> Answer:
        check, genius = await _clicked(table, click)
        await table.documents.delete(check)
        genius, result = unmada.rule_on(genius, unmada=verdict == "unmada")
        return InPlace(await table.record(result, genius if result.unmada else None))

    @TABLES.control(cards.REOPEN, write=False)
    async def reopen(self, table: GeniusTable, click: Click) -> Answer:
        check, genius = await _clicked(table, click)
        return _live_card(table, check, genius)


async def waits(check: UnmadaCheck, table: GeniusTable) -> list[Wait]:
    if (genius := await table.documents.get(Genius, check.character)) is None:
        return []
    wait = Wait(
        what="failed unmada check to rule on" if check.throw else "unmada check",
        card=lambda: _live_card(table, check, genius),
        audience=secrecy.about(genius),
        whose=genius,
        on=[] if check.throw else [genius],
    )
    return [wait]


def _live_card(table: GeniusTable, check: UnmadaCheck, genius: Genius) -> Card:
    card = table.card(unmada.describe(check, genius, table.house_rules))
    return cards.with_next_step(card, check)


async def _clicked(table: GeniusTable, click: Click) -> tuple[UnmadaCheck, Genius]:
    check = await table.clicked(UnmadaCheck, click)
    return check, await table.character_by_id(check.character)

"""Calling for an unmada check, and its buttons."""

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.obligation.commands import transgress
from bot.cogs.genius.table import TABLES, GeniusTable, one_in_scene
from bot.cogs.genius.unmada import cards
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.exchange import reply, update
from bot.core.handlers import control
from rules.genius import unmada
from rules.genius.character.sheet import Genius
from rules.genius.unmada import Checked, Drawn, UnmadaCheck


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
        return [card, *await call_for(table, genius, check)]
    return [cards.with_tally(card, drawn.amount, genius.sheet.turn_limit(table.house_rules))]


async def call_for(table: GeniusTable, genius: Genius, check: UnmadaCheck) -> list[Card]:
    result = unmada.call(check, genius, table.house_rules)
    await table.record(result, about=genius)
    card = cards.with_next_step(cards.called(result), await table.save(check))
    deed = await transgress(table, genius, unmada.TRANSGRESSION, "Causing an unmada check")
    # For most geniuses it is above their Obligation, and not worth a card of its own.
    return [one.but(private=genius.hidden) for one in (card, deed) if one.controls]


class UnmadaControls(Cog):
    @control(cards.ROLL)
    async def roll(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            check, genius = await _clicked(table, click)
            pending, result = unmada.roll(check, genius, table.house_rules, table.dice)
            await table.record(result, about=genius)
            if pending:
                pending = await table.save(pending)
            else:
                await table.documents.delete(check)
        await update(interaction, cards.with_next_step(cards.checked(result), pending))

    @control(cards.RULE)
    async def rule(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            check, genius = await _clicked(table, click)
            await table.documents.delete(check)
            genius, result = unmada.rule_on(genius, unmada=bool(click.argument))
            await table.record(result, *[genius] * result.unmada, about=genius)
        await update(interaction, cards.ruled(result))

    @control(cards.REOPEN)
    async def reopen(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction, write=False) as table:
            check, genius = await _clicked(table, click)
        if check.throw:
            card = cards.checked(Checked(name=genius.name, throw=check.throw))
        else:
            card = cards.called(unmada.call(check, genius, table.house_rules))
        await reply(interaction, cards.with_next_step(card, check).but(private=genius.hidden))


async def _clicked(table: GeniusTable, click: Click) -> tuple[UnmadaCheck, Genius]:
    check = await table.clicked(UnmadaCheck, click)
    return check, await table.character_by_id(check.character)

"""/transgression, and the buttons of a degeneration check."""

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.obligation import cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.click import Click
from bot.core.exchange import ask, reply, update
from bot.core.handlers import command, control
from bot.core.options import Note, OwnCharacter
from rules import values
from rules.genius import obligation
from rules.genius.character.sheet import Genius
from rules.genius.obligation import Check


class ObligationCommands(Cog):
    @command()
    async def transgression(
        self,
        interaction: Interaction,
        level: Range[int, 1, 10],
        deed: Note | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Record a transgression against Obligation, and offer its degeneration check

        Args:
            level: 1 is the gravest and 10 the slightest
            deed: What they did
            character: Who did it (default: your current character)
        """
        async with TABLES.as_player(interaction) as table:
            genius = await table.actor(character)
            told = obligation.transgress(genius, level, deed or "", table.house_rules)
            shown = await table.apply([told])
        await reply(interaction, *shown)

    @control(cards.ROLL)
    async def roll(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            check, genius = await _clicked(table, click)
            genius, result = obligation.degenerate(check, genius, table.house_rules, table.dice)
            await table.documents.delete(check)
            card = await table.record(result, genius, result.leaves(check))
        await update(interaction, card)

    @control(cards.WAIVE)
    async def waive(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            check, genius = await _clicked(table, click)
            await table.documents.delete(check)
            card = await table.record(obligation.waive(check, genius))
        await update(interaction, card)

    @control(cards.ASK_LEVEL)
    async def ask_level(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction, write=False) as table:
            check = await table.clicked(Check, click)
        await ask(interaction, cards.level_form(check))

    @control(cards.SET_LEVEL)
    async def set_level(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            check, genius = await _clicked(table, click)
            level = values.number(click.typed["level"], "The level")
            judged, result = obligation.rejudge(check, genius, level, table.house_rules)
            await table.documents.delete(check)
            card = await table.record(result, judged)
        await update(interaction, card)

    @control(cards.ASK_DERANGEMENT)
    async def ask_derangement(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction, write=False) as table:
            check = await table.clicked(Check, click)
        await ask(interaction, cards.derangement_form(check))

    @control(cards.SET_DERANGEMENT)
    async def set_derangement(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            check, genius = await _clicked(table, click)
            await table.documents.delete(check)
            genius, result = obligation.derange(genius, click.typed["derangement"])
            card = await table.record(result, genius)
        await reply(interaction, card)

    @control(cards.REOPEN)
    async def reopen(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction, write=False) as table:
            check, genius = await _clicked(table, click)
        if check.awaits_derangement:
            card = cards.awaiting_derangement(genius.name, check)
        else:
            card = cards.transgressed(obligation.describe(check, genius, table.house_rules))
        await reply(interaction, cards.with_next_step(card, check).but(private=genius.hidden))


async def _clicked(table: GeniusTable, click: Click) -> tuple[Check, Genius]:
    check = await table.clicked(Check, click)
    return check, await table.character_by_id(check.character)

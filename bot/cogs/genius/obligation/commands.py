"""/transgression, and the buttons of a degeneration check."""

from collections.abc import Sequence

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.obligation import cards
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.party.confidences import confide
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.options import Note, OwnCharacter
from bot.core.secret_options import Secret
from bot.core.waiting import Clicker
from rules import values
from rules.genius import obligation
from rules.genius.acting import attempt
from rules.genius.acting.attempt import Takes
from rules.genius.obligation import DegenerationCheck
from rules.genius.sheet.genius import Genius


class ObligationCommands(Cog):
    @TABLES.command()
    async def transgression(
        self,
        table: GeniusTable,
        level: Range[int, 1, 10],
        deed: Note | None = None,
        character: OwnCharacter | None = None,
        secret: Secret = False,
    ) -> Answer:
        """Record a transgression against Obligation, and offer its degeneration check

        Args:
            level: From 1 (the worst) to 10 (the mildest)
            deed: What they did
            character: Who did it (default: your current character)
            secret: Only the player and the GM see it, and what comes of it
        """
        genius = await table.character(character)
        attempt.check_able(as_actor(table, genius), Takes.NOTHING)
        record = obligation.transgress(genius, level, deed or "", table.house_rules, secret=secret)
        shown = await table.apply([record])
        if secret and not record.changed:
            await confide(table, genius, "secret transgression")
        return shown

    @TABLES.control(cards.ROLL)
    async def roll(self, table: GeniusTable, click: Click) -> Answer:
        check, [genius] = await waiting.clicked(table, DegenerationCheck, click)
        genius, result = obligation.degenerate(check, genius, table.house_rules, table.dice)
        await table.documents.delete(check)
        card = await table.record(result, genius, result.leaves(check))
        if check.secret and not result.deranged:
            await confide(table, genius, "secret transgression")
        return InPlace(card)

    @TABLES.control(cards.WAIVE, gm=True)
    async def waive(self, table: GeniusTable, click: Click) -> Answer:
        return await waiting.cancel(table, DegenerationCheck, click)

    @TABLES.control(cards.ASK_LEVEL, gm=True, write=False)
    async def ask_level(self, table: GeniusTable, click: Click) -> Answer:
        check, _ = await waiting.clicked(table, DegenerationCheck, click)
        return cards.level_form(check)

    @TABLES.control(cards.SET_LEVEL, gm=True)
    async def set_level(self, table: GeniusTable, click: Click) -> Answer:
        check, [genius] = await waiting.clicked(table, DegenerationCheck, click)
        level = values.number(click.typed["level"], "The level")
        judged, result = obligation.rejudge(check, genius, level, table.house_rules)
        await table.documents.delete(check)
        return InPlace(await table.record(result, judged))

    @TABLES.control(cards.ASK_DERANGEMENT, gm=True, write=False)
    async def ask_derangement(self, table: GeniusTable, click: Click) -> Answer:
        check, _ = await waiting.clicked(table, DegenerationCheck, click)
        return cards.derangement_form(check)

    @TABLES.control(cards.SET_DERANGEMENT, gm=True)
    async def set_derangement(self, table: GeniusTable, click: Click) -> Answer:
        check, [genius] = await waiting.clicked(table, DegenerationCheck, click)
        await table.documents.delete(check)
        genius, result = obligation.derange(check, genius, click.typed["derangement"])
        return await table.record(result, genius)

    @TABLES.control(cards.REOPEN, write=False)
    async def reopen(self, table: GeniusTable, click: Click) -> Answer:
        check, _ = await waiting.clicked(table, DegenerationCheck, click, Clicker.INVOLVED)
        return await waiting.card(table, check)


def live_card(check: DegenerationCheck, cast: Sequence[Genius], table: GeniusTable) -> Card:
    [genius] = cast
    if check.awaits_derangement:
        card = cards.awaiting_derangement(genius.public_name, check)
    else:
        card = cards.transgressed(obligation.describe(check, genius, table.house_rules))
    return cards.with_next_step(card, check)

"""/transgression, and the buttons of a degeneration check."""

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.obligation import cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.party.confidences import confide
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.exchange import was_private
from bot.core.options import Note, OwnCharacter
from bot.core.secret_options import Secret
from bot.core.waiting import Wait
from rules import values
from rules.genius import obligation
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
        genius = await table.actor(character)
        told = obligation.transgress(
            genius, level, deed or "", table.house_rules, secret=secret, gate=table.visible_in
        )
        shown = await table.apply([told])
        if secret and not told.changed:
            await confide(table, genius, "secret transgression")
        return shown

    @TABLES.control(cards.ROLL)
    async def roll(self, table: GeniusTable, click: Click) -> Answer:
        check, genius = await _clicked(table, click)
        genius, result = obligation.degenerate(check, genius, table.house_rules, table.dice)
        await table.documents.delete(check)
        card = await table.record(result, genius, result.leaves(check))
        if check.secret and not result.deranged:
            await confide(table, genius, "secret transgression")
        return InPlace(card)

    @TABLES.control(cards.WAIVE, gm=True)
    async def waive(self, table: GeniusTable, click: Click) -> Answer:
        check, genius = await _clicked(table, click)
        await table.documents.delete(check)
        return InPlace(await table.record(obligation.waive(check, genius)))

    @TABLES.control(cards.ASK_LEVEL, gm=True, write=False)
    async def ask_level(self, table: GeniusTable, click: Click) -> Answer:
        check = await table.clicked(DegenerationCheck, click)
        return cards.level_form(check)

    @TABLES.control(cards.SET_LEVEL, gm=True)
    async def set_level(self, table: GeniusTable, click: Click) -> Answer:
        check, genius = await _clicked(table, click)
        level = values.number(click.typed["level"], "The level")
        judged, result = obligation.rejudge(check, genius, level, table.house_rules)
        await table.documents.delete(check)
        return InPlace(await table.record(result, judged))

    @TABLES.control(cards.ASK_DERANGEMENT, gm=True, write=False)
    async def ask_derangement(self, table: GeniusTable, click: Click) -> Answer:
        check = await table.clicked(DegenerationCheck, click)
        return cards.derangement_form(check)

    @TABLES.control(cards.SET_DERANGEMENT, gm=True)
    async def set_derangement(self, table: GeniusTable, click: Click) -> Answer:
        check, genius = await _clicked(table, click)
        await table.documents.delete(check)
        genius, result = obligation.derange(check, genius, click.typed["derangement"])
        return await table.record(result, genius)

    @TABLES.control(cards.REOPEN, write=False)
    async def reopen(self, table: GeniusTable, click: Click) -> Answer:
        return [_wait(*await _clicked(table, click), table).live_card(table)]


async def _clicked(table: GeniusTable, click: Click) -> tuple[DegenerationCheck, Genius]:
    check = await table.clicked(DegenerationCheck, click)
    if was_private(table.interaction):
        check = check.taken_aside(table.open_channels)
    return check, await table.character_by_id(check.character)


async def waits(check: DegenerationCheck, table: GeniusTable) -> list[Wait]:
    genius = await table.documents.get(Genius, check.character)
    return [_wait(check, genius, table)] if genius else []


def _wait(check: DegenerationCheck, genius: Genius, table: GeniusTable) -> Wait:
    def draw() -> Card:
        if check.awaits_derangement:
            card = cards.awaiting_derangement(genius.name, check)
        else:
            card = cards.transgressed(obligation.describe(check, genius, table.house_rules))
        return cards.with_next_step(card, check)

    roll = f"degeneration check at level {check.level}"
    return Wait(
        what="derangement to name" if check.awaits_derangement else roll,
        card=draw,
        audience=check.witnesses(genius),
        whose=genius,
        on=[] if check.awaits_derangement else [genius],
        gate=check.gate or None,
    )

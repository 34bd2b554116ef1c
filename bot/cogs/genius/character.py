"""/character"""

from typing import ClassVar

from bot.cards.card import Card
from bot.cards.genius import sheet as cards
from bot.cogs.genius.common import GeniusTable, ledger_of
from bot.cogs.genius.science import orphans
from bot.cogs.genius.science.common import follow_wonders
from bot.cogs.sheets import hooks
from bot.cogs.sheets.commands import SheetCommands
from rules.genius import sheet_edit
from rules.genius.game import GENIUS
from rules.genius.obligation import Check
from rules.genius.science.unmada import UnmadaCheck
from rules.genius.sheet import Genius, Sheet


class CharacterCommands(SheetCommands, name="character", description="Genius character sheets"):
    game: ClassVar = GENIUS


@hooks.pages.register
async def _pages(sheet: Sheet, table: GeniusTable, genius: Genius) -> list[Card]:
    checks = await table.documents.all(Check, character=genius.id)
    unmada = await table.documents.all(UnmadaCheck, character=genius.id)
    return cards.pages(genius, await ledger_of(table, genius), checks, table.house_rules, unmada)


@hooks.edited.register
async def _edited(sheet: Sheet, table: GeniusTable, before: Genius) -> None:
    ledger = await ledger_of(table, before)
    if (followed := ledger.following(before.sheet, sheet)) != ledger:
        await table.save(followed)


@hooks.aftermath.register
async def _aftermath(sheet: Sheet, table: GeniusTable, before: Genius) -> list[Card]:
    await follow_wonders(table, before, before.but(sheet=sheet))
    killed = sheet.track.is_dead and not before.sheet.track.is_dead
    return await orphans.mourn(table, before) if killed else []


hooks.in_plain_sight.register(Sheet, sheet_edit.in_plain_sight)

"""/character"""

from typing import ClassVar

from bot.cards.card import Card
from bot.cards.genius import sheet as cards
from bot.cogs.genius.common import GeniusTable, ledger_of
from bot.cogs.genius.science import orphans
from bot.cogs.genius.science.common import follow_wonders
from bot.cogs.sheets import hooks
from bot.cogs.sheets.commands import SheetCommands
from rules.genius import battle as battles
from rules.genius import beholden, sheet_edit
from rules.genius.combatants import Battle
from rules.genius.game import GENIUS
from rules.genius.obligation import Check
from rules.genius.science import automata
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
    if before.sheet.track.is_dead and not sheet.track.is_dead:
        table.require_gm("bring back the dead")
    if renamed := beholden.renames(
        automata.troops(before), automata.troops(before.but(sheet=sheet))
    ):
        await table.save((await ledger_of(table, before)).following(renamed))
        for battle in await table.documents.all(Battle):
            if (followed := battles.following(battle, before.id, renamed)) != battle:
                await table.save(followed)


@hooks.aftermath.register
async def _aftermath(sheet: Sheet, table: GeniusTable, before: Genius) -> list[Card]:
    await follow_wonders(table, before, before.but(sheet=sheet))
    killed = sheet.track.is_dead and not before.sheet.track.is_dead
    return await orphans.mourn(table, before) if killed else []


hooks.in_plain_sight.register(Sheet, sheet_edit.in_plain_sight)

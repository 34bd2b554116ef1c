"""/character"""

from typing import ClassVar

from bot.cogs.genius.beholden.accounts import ledger_of
from bot.cogs.genius.character import cards
from bot.cogs.genius.table import GeniusTable
from bot.cogs.genius.wonders import orphans
from bot.cogs.genius.wonders.reach import follow_wonders
from bot.cogs.sheets import hooks
from bot.cogs.sheets.commands import SheetCommands
from bot.core.cards.card import Card
from rules.genius.battle import automata, roster
from rules.genius.battle.combatants import Battle
from rules.genius.beholden import beholden
from rules.genius.character import sheet_edit
from rules.genius.character.sheet import Genius, Sheet
from rules.genius.game import GENIUS
from rules.genius.obligation import Check
from rules.genius.unmada import UnmadaCheck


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
            if (followed := roster.following(battle, before.id, renamed)) != battle:
                await table.save(followed)


@hooks.aftermath.register
async def _aftermath(sheet: Sheet, table: GeniusTable, before: Genius) -> list[Card]:
    await follow_wonders(table, before, before.but(sheet=sheet))
    killed = sheet.track.is_dead and not before.sheet.track.is_dead
    return await orphans.mourn(table, before) if killed else []


hooks.in_plain_sight.register(Sheet, sheet_edit.in_plain_sight)

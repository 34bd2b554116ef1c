"""/character"""

from typing import ClassVar

from bot.cogs.genius.beholden.accounts import ledger_of
from bot.cogs.genius.character import cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.genius.wonders.listing import known_names
from bot.cogs.sheets.cards import checked
from bot.cogs.sheets.commands import SheetCommands
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.options import OwnCharacter
from rules.genius.editing import creation
from rules.genius.game import GENIUS
from rules.genius.obligation import DegenerationCheck
from rules.genius.sheet.genius import Genius
from rules.genius.unmada import UnmadaCheck


class CharacterCommands(SheetCommands, name="character", description="Genius character sheets"):
    game: ClassVar = GENIUS

    @TABLES.command(write=False, private=True)
    async def check(self, table: GeniusTable, character: OwnCharacter | None = None) -> Answer:
        """Compare a sheet with the rules of creation"""
        genius = await table.character(character)
        return checked(genius, creation.check(genius))


async def pages(table: GeniusTable, genius: Genius) -> list[Card]:
    # A sheet can be posted, so a secret check is only in /party.
    checks = [
        c for c in await table.documents.all(DegenerationCheck, character=genius.id) if not c.secret
    ]
    unmada = await table.documents.all(UnmadaCheck, character=genius.id)
    ledger, known = await ledger_of(table, genius), await known_names(table, genius)
    return cards.pages(genius, ledger, checks, table.house_rules, unmada, known, table.clock)

"""Orphaning a wonder, and its digging out."""

from discord.ext.commands import Cog

from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.genius.wonders import orphan_cards as cards
from bot.cogs.genius.wonders.options import OwnWonder
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.options import OwnCharacter
from rules.genius import orphans
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Wonder


class Orphaning(Cog):
    @TABLES.command(private=True)
    async def orphan(
        self, table: GeniusTable, wonder: OwnWonder, character: OwnCharacter | None = None
    ) -> Answer:
        """Make a wonder an orphan, or roll a turn of an orphan digging out of the body

        Args:
            wonder: Which wonder
        """
        genius = await table.character(character)
        found = inventory.find(genius, Wonder, wonder)
        if not found.orphan:
            return cards.confirm_orphan(genius, found)
        shown = await _dig(table, genius, [found])
        if found.concealed:
            # Discord shows everyone the options behind a public answer.
            return [shown[0].but(private=True), *shown]
        return shown

    @TABLES.control(cards.ORPHAN)
    async def confirm_orphan(self, table: GeniusTable, click: Click, index: int) -> Answer:
        genius = await table.clicked_character(click)
        [card] = await table.apply([orphans.orphan(genius, genius.sheet.wonders[index])])
        return InPlace(await _with_digging(table, card, genius))

    @TABLES.control(cards.DIG)
    async def dig(self, table: GeniusTable, click: Click) -> Answer:
        genius = await table.clicked_character(click)
        return await _dig(table, genius, orphans.diggers(genius))


async def _dig(table: GeniusTable, genius: Genius, wonders: list[Wonder]) -> list[Card]:
    *earlier, last = await table.apply(
        orphans.dig_by_hand(as_actor(table, genius), wonders, table.dice)
    )
    return [*earlier, await _with_digging(table, last, genius)]


async def _with_digging(table: GeniusTable, card: Card, genius: Genius) -> Card:
    await table.settle()
    return cards.with_digging(card, await table.character_by_id(genius.id))

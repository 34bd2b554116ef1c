"""A character's groups and ledger, as other commands need them."""

from discord.app_commands import Transform

from bot.cogs.genius.options import from_sheet
from bot.cogs.genius.table import GeniusTable
from rules.genius.beholden.ledger import Ledger
from rules.genius.sheet.genius import Genius


async def ledger_of(table: GeniusTable, genius: Genius) -> Ledger:
    chapter = table.campaign.clock.chapter
    stored = await table.documents.get(Ledger, genius.id)
    return stored.as_of(chapter) if stored else Ledger(id=genius.id, chapter=chapter)


GroupName = Transform[str, from_sheet(lambda genius: (one.name for one in genius.sheet.beholden))]

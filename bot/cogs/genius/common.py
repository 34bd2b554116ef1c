"""What the Genius cogs share."""

from collections.abc import Iterable

from discord.app_commands import Namespace, Transform

from bot.flow import suggest
from bot.flow.table import Table
from bot.flow.tables import Tables
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.ledger import Ledger
from rules.genius.sheet import Genius, Sheet

TABLES = Tables(GENIUS)
GeniusTable = Table[Sheet, GeniusRules]


async def ledger_of(table: GeniusTable, genius: Genius) -> Ledger:
    chapter = table.campaign.clock.chapter
    stored = await table.documents.get(Ledger, genius.id)
    return stored.as_of(chapter) if stored else Ledger(id=genius.id, chapter=chapter)


async def _group_names(table: GeniusTable, given: Namespace) -> Iterable[str]:
    return (group.name for group in (await table.character(given.character)).sheet.beholden)


GroupName = Transform[str, suggest.from_table(_group_names, TABLES)]

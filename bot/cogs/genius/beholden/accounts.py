"""A character's groups and ledger, as other commands need them."""

from collections.abc import Iterable

from discord.app_commands import Namespace, Transform

from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import suggest
from rules.genius.beholden.ledger import Ledger
from rules.genius.sheet.genius import Genius


async def ledger_of(table: GeniusTable, genius: Genius) -> Ledger:
    chapter = table.campaign.clock.chapter
    stored = await table.documents.get(Ledger, genius.id)
    return stored.as_of(chapter) if stored else Ledger(id=genius.id, chapter=chapter)


async def _group_names(table: GeniusTable, given: Namespace) -> Iterable[str]:
    return (group.name for group in (await table.character(given.character)).sheet.beholden)


GroupName = Transform[str, suggest.from_table(_group_names, TABLES)]

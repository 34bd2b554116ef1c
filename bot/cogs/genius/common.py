"""What the Genius cogs share."""

from collections.abc import Iterable
from typing import Literal

from discord.app_commands import Namespace, Range, Transform

from bot.flow import suggest
from bot.flow.table import Table
from bot.flow.tables import Tables
from rules import limits
from rules.genius import battle as battles
from rules.genius.combatants import Battle
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.ledger import Ledger
from rules.genius.science.subjects import LastAction
from rules.genius.sheet import Genius, Sheet

TABLES = Tables(GENIUS)
GeniusTable = Table[Sheet, GeniusRules]


async def ledger_of(table: GeniusTable, genius: Genius) -> Ledger:
    chapter = table.campaign.clock.chapter
    stored = await table.documents.get(Ledger, genius.id)
    return stored.as_of(chapter) if stored else Ledger(id=genius.id, chapter=chapter)


async def count_mania(
    table: GeniusTable,
    genius: Genius | None,
    amount: int,
    *,
    spent: bool = True,
    limit: int | None = None,
) -> None:
    """Call this for all Mania spent or moved: in a battle, the limit covers a whole turn.

    It also notes what the action cost, even nothing, for anyone who analyses the genius.
    """
    if genius is None:
        return
    last = await table.documents.get(LastAction, genius.id) or LastAction(id=genius.id)
    if last.spent != amount * spent:
        await table.save(last.but(spent=amount * spent))
    for battle in await table.documents.all(Battle) if amount else ():
        if not battle.is_running(table.channel, table.clock):
            continue
        counted = battles.count_mania(battle, genius, amount, table.house_rules, limit)
        if counted != battle:
            await table.save(counted)


async def _group_names(table: GeniusTable, given: Namespace) -> Iterable[str]:
    return (group.name for group in (await table.character(given.character)).sheet.beholden)


WoundName = Literal["bashing", "lethal", "aggravated"]
Heads = Range[int, 1, limits.MINIONS.most]
GroupName = Transform[str, suggest.from_table(_group_names, TABLES)]

"""Options that name a wonder."""

from collections.abc import Iterable
from typing import Literal

from discord.app_commands import Namespace, Transform

from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import suggest
from rules.genius.sheet import possessions
from rules.genius.traits import Axiom


async def _own(table: GeniusTable, given: Namespace) -> Iterable[str]:
    return (one.name for one in (await table.character(given.character)).sheet.wonders)


async def _within_reach(table: GeniusTable, given: Namespace) -> Iterable[str]:
    return possessions.wonders(await table.character(given.character))


async def _borrowed(table: GeniusTable, given: Namespace) -> Iterable[str]:
    return possessions.borrowed(await table.character(given.character))


async def _gizmos(table: GeniusTable, given: Namespace) -> Iterable[str]:
    known = possessions.wonders(await table.character(given.character))
    return (label for label, held in known.items() if held.wonder.axiom is Axiom.APOKALYPSI)


HandsName = Literal["self", "beholden", "mortal", "creature"]
HandlingName = Literal["ordinary", "rough", "incidental", "analysis"]
OwnWonder = Transform[str, suggest.from_table(_own, TABLES)]
WonderAtHand = Transform[str, suggest.from_table(_within_reach, TABLES)]
BorrowedWonder = Transform[str, suggest.from_table(_borrowed, TABLES)]
Gizmo = Transform[str, suggest.from_table(_gizmos, TABLES)]

"""Option types that several Genius commands share."""

from collections.abc import Callable, Iterable

from discord.app_commands import Namespace, Range

from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import suggest
from rules.genius import limits
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Item

Heads = Range[int, 1, limits.MINIONS.most]
Rank = Range[int, 1, 5]
Size = Range[int, 0, 100]
Rating = Range[int, 1, 10]
Modifier = Range[int, -20, 20]
Amount = Range[int, 1, 1000]
List = Range[str, 1, 1500]


def from_sheet(
    known: Callable[[Genius], Iterable[str]], longest: int = suggest.CHOICE_SIZE
) -> suggest.Suggested:
    """Suggests names from the sheet of whoever the `character` option means."""

    async def names(table: GeniusTable, given: Namespace) -> Iterable[str]:
        return known(await table.character(given.character))

    return suggest.from_table(names, TABLES, longest)


def from_shelf(kind: type[Item]) -> suggest.Suggested:
    """Like `from_sheet`, for their own wonders, capacitors or gear."""
    return from_sheet(lambda genius: (one.name for one in inventory.shelf(genius, kind)))

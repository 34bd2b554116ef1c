"""What a game's cogs add to sheet handling. Each registers for the type of its sheet."""

from functools import singledispatch
from typing import Any

from bot.cards.card import Card
from bot.flow.table import Table
from rules.character import Character


@singledispatch
async def pages(sheet: object, table: Table[Any, Any], character: Character[Any]) -> list[Card]:
    """The sheet as one card or several."""
    raise NotImplementedError(type(sheet))


@singledispatch
async def edited(sheet: object, table: Table[Any, Any], before: Character[Any]) -> None:
    """Bring the documents kept beside a sheet in line with an edit, which made it `sheet`."""

"""What a game's cogs add to sheet handling. Each registers for the type of its sheet."""

from functools import singledispatch
from typing import Any

from bot.core.cards.card import Card
from bot.core.table import Table
from rules.character import Character


@singledispatch
async def pages(sheet: object, table: Table[Any, Any], character: Character[Any]) -> list[Card]:
    """The sheet as one card or several."""
    raise NotImplementedError(type(sheet))


@singledispatch
async def edited(sheet: object, table: Table[Any, Any], before: Character[Any]) -> None:
    """Bring the documents kept beside a sheet in line with an edit, which made it `sheet`."""


@singledispatch
async def aftermath(sheet: object, table: Table[Any, Any], before: Character[Any]) -> list[Card]:
    """Apply what an edit sets off, once it is recorded."""
    return []


@singledispatch
def in_plain_sight(sheet: object) -> Any:
    """The sheet without what an announcement of its gains must not give away."""
    return sheet

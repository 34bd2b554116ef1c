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

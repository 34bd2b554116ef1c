"""/persona"""

from typing import ClassVar

from bot.cards.card import Card
from bot.cards.micronauts import sheet as cards
from bot.cogs.micronauts.common import MicroTable, injuries_of
from bot.cogs.sheets import hooks
from bot.cogs.sheets.commands import SheetCommands
from rules.micronauts.game import MICRONAUTS
from rules.micronauts.sheet import Persona, Sheet


class PersonaCommands(SheetCommands, name="persona", description="Micronauts persona sheets"):
    game: ClassVar = MICRONAUTS


@hooks.pages.register
async def _pages(sheet: Sheet, table: MicroTable, persona: Persona) -> list[Card]:
    return cards.pages(persona, await injuries_of(table, persona.id), table.house_rules)

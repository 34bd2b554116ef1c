"""/persona"""

from typing import ClassVar

from bot.cogs.micronauts.persona import cards
from bot.cogs.micronauts.table import MicroTable
from bot.cogs.sheets.commands import SheetCommands
from bot.core.cards.card import Card
from rules.micronauts.game import MICRONAUTS
from rules.micronauts.persona.sheet import Persona


class PersonaCommands(SheetCommands, name="persona", description="Micronauts persona sheets"):
    game: ClassVar = MICRONAUTS


async def pages(table: MicroTable, persona: Persona) -> list[Card]:
    return cards.pages(persona, table.house_rules, for_gm=table.is_gm)


def glance(table: MicroTable, persona: Persona) -> str:
    whole = table.may_act_for(persona)
    return cards.glance(persona, table.house_rules, whole=whole, for_gm=table.is_gm)

"""A table that plays Micronauts, and the option types that its commands share."""

from typing import Literal

from discord.app_commands import Range

from bot.core.table import Table
from bot.core.tables import Tables
from rules import character as characters
from rules import limits
from rules.micronauts.game import MICRONAUTS
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona, Sheet
from rules.micronauts.persona.traits import BONUSES, Trait

TABLES = Tables(MICRONAUTS)
MicroTable = Table[Sheet, MicronautsRules]
Bonus = Literal["none", "fate", "calling", "both"]
TypedPool = Range[str, 1, limits.POOL_TEXT.most]


def bonus_dice(chosen: str) -> tuple[Trait, ...]:
    return tuple(trait for trait in BONUSES if chosen in (trait, "both"))


async def anyone(table: MicroTable, typed: str) -> Persona:
    """A persona whom the caller may know of, though perhaps not act for."""
    id_ = characters.find(typed, await table.roster()).id
    return await table.documents.get(Persona, id_) or await table.character_by_id(id_)


async def players(table: MicroTable) -> list[Persona]:
    return [persona async for persona in table.documents.each(Persona) if not persona.hidden]

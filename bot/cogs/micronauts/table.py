"""A table that plays Micronauts, and the option types that its commands share."""

from typing import Literal

from discord.app_commands import Range

from bot.core.table import Table
from bot.core.tables import Tables
from rules import limits
from rules.micronauts.game import MICRONAUTS
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import BONUSES, Trait

TABLES = Tables(MICRONAUTS)
MicroTable = Table[Persona, MicronautsRules]
Bonus = Literal["none", "fate", "calling", "both"]
TypedPool = Range[str, 1, limits.POOL_TEXT.most]


def bonus_dice(chosen: str) -> tuple[Trait, ...]:
    return tuple(trait for trait in BONUSES if chosen in (trait, "both"))


async def players(table: MicroTable) -> list[Persona]:
    """Return the players' personas who have not retired."""
    personas = table.documents.each(Persona)
    return [one async for one in personas if not (one.hidden or one.retired)]

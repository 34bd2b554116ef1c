"""A persona answers the GM's call with a Task Roll, or against dice with a Pool Roll."""

from bot.cogs.micronauts.table import MicroTable
from bot.core.plugin import CalledRolls
from rules.consequences import Record
from rules.dice import Dice
from rules.micronauts.dice import rolls, versus
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import Trait


async def _read(table: MicroTable, typed: str) -> tuple[str, str]:
    return typed.partition("#")[0].strip(), versus.parse(typed).lead.note


def _roll(persona: Persona, pool: str, rules: MicronautsRules, dice: Dice) -> Record:
    return Record(rolls.attempt(versus.parse(pool), persona, None, rules, dice))


CALLS = CalledRolls(_read, _roll, examples=[trait.value for trait in Trait])

"""A persona answers the GM's call with a Task Roll, or against dice with a Pool Roll."""

from bot.cogs.micronauts.table import MicroTable
from bot.core.plugin import CalledRolls
from rules.consequences import Record
from rules.contests import Rival
from rules.dice import Dice
from rules.errors import RuleError
from rules.micronauts.dice import pools, rolls, versus
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import Trait


async def _read(table: MicroTable, typed: str) -> tuple[str, str]:
    return typed.partition("#")[0].strip(), versus.parse(typed).lead.note


async def _rival(table: MicroTable, against: str, opponent: str | None) -> Rival[Persona]:
    pool = against.partition("#")[0].strip()
    if opponent is None:
        return Rival(pool)
    persona = await table.character(opponent)
    if pool.isdecimal():
        raise RuleError(rolls.NO_OPPOSITION)
    rolls.ready((pools.parse(pool), persona), table.house_rules)
    return Rival(pool, persona)


def _roll(
    persona: Persona, pool: str, rival: Rival[Persona] | None, rules: MicronautsRules, dice: Dice
) -> Record:
    typed = versus.parse(pool, rival.pool if rival else None)
    opponent = rival.character if rival else None
    unseen = opponent is not None and opponent.hidden
    return Record(rolls.attempt(typed, persona, opponent, rules, dice, unseen=unseen))


CALLS = CalledRolls(_read, _rival, _roll, examples=[trait.value for trait in Trait])

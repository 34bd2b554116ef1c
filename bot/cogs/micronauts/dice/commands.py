"""/micro task and contest"""

import re
from contextlib import suppress

from discord import Interaction
from discord.app_commands import Range, Transform
from discord.ext.commands import GroupCog

from bot.cogs.micronauts.table import TABLES, MicroTable
from bot.core import suggest
from bot.core.answers import Answer
from bot.core.options import OwnCharacter
from rules import limits
from rules.errors import RuleError
from rules.micronauts.dice import pools, rolls
from rules.micronauts.dice.pools import Typed
from rules.micronauts.persona.traits import Trait
from rules.model import Result


async def _completions(interaction: Interaction, typed: str) -> list[str]:
    """The text with its last word finished as each trait that it could be."""
    known: list[str] = list(Trait)
    with suppress(RuleError):
        async with TABLES.as_player(interaction, write=False) as table:
            known += (await table.character(interaction.namespace.character)).sheet.other_traits
    last = re.split(r"[\s+,-]", typed)[-1]
    start = typed.removesuffix(last)
    fitting = (trait for trait in known if trait.startswith(last.lower()))
    return [start + trait for trait in fitting if trait not in start.lower()]


TraitPool = Transform[str, suggest.Suggested(_completions, limits.POOL_TEXT.most)]


class RollCommands(GroupCog):
    @TABLES.command()
    async def task(
        self,
        table: MicroTable,
        pool: TraitPool,
        target: Range[int, 1, limits.SIDES.most] | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Make a Task Roll, whose value is its highest die

        Args:
            pool: Traits and dice, such as agility+duel+D6. A comment starts with #
            target: The number to reach
            character: Who rolls (default: your current persona)
        """
        roller = await _roller(table, pools.parse(pool), character)
        return await table.record(rolls.task(roller, target, table.house_rules, table.dice))

    @TABLES.command()
    async def contest(
        self,
        table: MicroTable,
        lead: TraitPool,
        opposition: TraitPool,
        character: OwnCharacter | None = None,
        opponent: OwnCharacter | None = None,
    ) -> Answer:
        """Make a bare Pool Roll, and see which die removed which

        Args:
            lead: Traits and dice, such as strength+duel. A comment starts with #
            opposition: The dice to remove, such as 4d6, or an opponent's traits
            character: Who leads (default: your current persona)
            opponent: Whose traits the opposition uses
        """
        own, other = pools.parse(lead), pools.parse(opposition)
        if other.traits and opponent is None:
            raise RuleError("The opposition has traits, so name whose with the opponent option.")
        rollers = await _roller(table, own, character), await _roller(table, other, opponent)
        return await table.record(rolls.contest(*rollers, table.house_rules, table.dice))


async def trait_roll(table: MicroTable, pool: str, character: str | None) -> Result:
    roller = await _roller(table, pools.parse(pool), character)
    return rolls.task(roller, None, table.house_rules, table.dice)


async def _roller(table: MicroTable, typed: Typed, character: str | None) -> rolls.Roller:
    """Loose dice need no persona."""
    return typed, await table.character(character) if typed.traits or character else None

"""/micro task and contest"""

import re
from contextlib import suppress

from discord import Interaction
from discord.app_commands import Range, Transform
from discord.ext.commands import GroupCog

from bot.cogs.micronauts.table import TABLES, MicroTable
from bot.core import screen, suggest
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.options import OwnCharacter
from bot.core.secret_options import RollSecrecy
from bot.core.waiting import Wait
from rules import limits
from rules.errors import RuleError
from rules.micronauts.dice import pools, rolls
from rules.micronauts.dice import versus as attempts
from rules.micronauts.dice.secret_rolls import SecretRoll
from rules.micronauts.dice.versus import Attempt
from rules.micronauts.persona.traits import Trait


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
        return await _roll(table, attempts.parse(pool, str(target) if target else None), character)

    @TABLES.command()
    async def contest(
        self,
        table: MicroTable,
        lead: TraitPool,
        opposition: TraitPool,
        character: OwnCharacter | None = None,
        opponent: OwnCharacter | None = None,
    ) -> Answer:
        """Make a Pool Roll outside a fight, and see which die removed which

        Args:
            lead: Traits and dice, such as strength+duel. A comment starts with #
            opposition: The dice to remove, such as 4d6, or an opponent's traits
            character: Who leads (default: your current persona)
            opponent: Whose traits the opposition uses
        """
        typed = Attempt(pools.parse(lead), opposition=pools.parse(opposition))
        return await _roll(table, typed, character, opponent)


async def trait_roll(
    table: MicroTable,
    pool: str,
    versus: str | None,
    secret: RollSecrecy | None,
    character: str | None,
    opponent: str | None,
) -> list[Card]:
    return await _roll(table, attempts.parse(pool, versus), character, opponent, secret)


async def unrevealed(secret: SecretRoll, table: MicroTable) -> list[Wait]:
    return [screen.wait(secret)]


async def _roll(
    table: MicroTable,
    typed: Attempt,
    character: str | None,
    opponent: str | None = None,
    secret: RollSecrecy | None = None,
) -> list[Card]:
    """Loose dice need no persona. A villain's roll is secret whether or not that was asked."""
    persona = await table.character(character) if typed.lead.traits or character else None
    rival = await table.character(opponent) if opponent else None
    result = rolls.attempt(typed, persona, rival, table.house_rules, table.dice)
    if secret or result.audience.private:
        return await screen.record(table, SecretRoll.of(result, table.user), secret)
    return [await table.record(result)]

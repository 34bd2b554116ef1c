"""The options for a pool and an opponent, with the suggestions of the game that is played here."""

import asyncio
from collections.abc import Iterable
from itertools import chain

from discord import Interaction
from discord.app_commands import Namespace, Transform

from bot.core import suggest
from bot.core.client import Igor
from bot.core.plugin import PoolSuggestions
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME, NoCampaignError
from rules import limits

SIZES = r"plain dice|a chance die|1 die|[\d,]+ dice"
"""All that a suggestion may say of its pool."""


def pool_option(whose: str, only: PoolSuggestions | None = None) -> suggest.Suggested:
    """`whose` is the option that names the character. `only` is for one game's own command."""

    async def source(interaction: Interaction, typed: str) -> list[str]:
        async def offers(table: AnyTable | None) -> list[Iterable[str | None]]:
            who = getattr(interaction.namespace, whose)
            sources = [only] if only else _sources(interaction, table)
            return [await one(table, typed, who, whose == "opponent") for one in sources]

        try:
            async with ANY_GAME.as_player(interaction, write=False) as table:
                offered = await offers(table)
        except NoCampaignError:
            offered = await offers(None)
        lines = []
        for line in chain(*offered):
            if line:
                lines.append(line)
            # Each is a whole pool to work out, and together they would hold up other servers.
            await asyncio.sleep(0)
        return lines

    return suggest.Suggested(source, limits.POOL_TEXT.most, asides=SIZES)


def _sources(interaction: Interaction, table: AnyTable | None) -> list[PoolSuggestions]:
    plain = Igor.of(interaction).plugins.plain_dice
    games = filter(None, [table.plugin.rolls if table else None, plain.rolls if plain else None])
    return list(dict.fromkeys(rolls.suggest for rolls in games))


async def _opponents(table: AnyTable, _: Namespace) -> Iterable[str]:
    rolls = table.plugin.rolls
    if rolls and rolls.opponents:
        return await rolls.opponents(table)
    return [one.name for one in await table.candidates()]


Pool = Transform[str, pool_option("character")]
Versus = Transform[str, pool_option("opponent")]
Opponent = Transform[str, suggest.from_table(_opponents)]

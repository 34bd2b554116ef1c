"""Suggestions while a pool is typed, each with the dice that it comes to."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from discord import Interaction
from discord.app_commands import Transform

from bot.cogs.genius.dice import throws, typed_pools
from bot.core import suggest
from bot.core.tables import ANY_GAME, NoCampaignError
from rules import limits
from rules.errors import RuleError
from rules.genius.acting import completion
from rules.genius.acting.rolls import Entrant, dice_of
from rules.genius.dice import notation
from rules.genius.dice.terms import Notation
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.macros import Macros
from rules.genius.sheet.genius import Genius

SIZES = r"plain dice|a chance die|1 die|[\d,]+ dice"
"""All that `_preview` says of a pool."""
MOST_REFUSED = 3
"""After so many of one kind of word are refused, the rest of that kind are not tried."""


def _suggestions(whose: str) -> suggest.Suggested:
    """`whose` is the option that names the character."""

    async def source(interaction: Interaction, typed: str) -> list[str]:
        who = getattr(interaction.namespace, whose)
        genius, macros, rules = None, Macros(), typed_pools.BOOK_RULES
        with suppress(NoCampaignError):
            async with ANY_GAME.as_player(interaction, write=False) as table:
                macros, rules = await typed_pools.macros_of(table), typed_pools.rules_of(table)
                if table.game is GENIUS and (who or whose == "character"):
                    with suppress(RuleError):
                        genius = cast(Genius, await table.character(who))
        lines = []
        for line in previews(typed, genius, macros, rules):
            if line:
                lines.append(line)
            # Each is a whole pool to work out, and together they would hold up other servers.
            await asyncio.sleep(0)
        return lines

    return suggest.Suggested(source, limits.POOL_TEXT.most, asides=SIZES)


def previews(
    typed: str, genius: Genius | None, macros: Macros, rules: GeniusRules
) -> Iterator[str | None]:
    """Yield a suggestion for each way to finish the text, or None where that is no pool."""
    if len(typed.strip()) >= suggest.CHOICE_SIZE:
        return
    offered = 0
    for kind in completion.candidates(typed, genius, macros.pools):
        refused = 0
        for text in kind:
            line = _preview(text, genius, macros, rules)
            yield line
            if line:
                offered += 1
            else:
                refused += 1
            if offered == suggest.CHOICES:
                return
            if refused == MOST_REFUSED:
                break


def _preview(text: str, genius: Genius | None, macros: Macros, rules: GeniusRules) -> str | None:
    try:
        pool = notation.parse_line(macros.expand(text, genius))
        [found] = dice_of(Entrant(pool, genius), None, rules)
    except RuleError:
        return None
    size = "plain dice" if isinstance(found, Notation) else throws.size(found)
    return f"{text}{suggest.ASIDE}{size}"


OwnPool = Transform[str, _suggestions("character")]
RivalPool = Transform[str, _suggestions("opponent")]

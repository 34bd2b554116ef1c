"""Suggestions while a pool is typed, each with the dice that it comes to."""

from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from discord.app_commands import Transform

from bot.cogs.genius.dice import throws, typed_pools
from bot.cogs.rolls.options import pool_option
from bot.core import suggest
from bot.core.table import AnyTable
from rules.errors import RuleError
from rules.genius.acting import completion, opponents
from rules.genius.acting.rolls import Entrant, dice_of
from rules.genius.dice import notation
from rules.genius.dice.terms import Notation
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.macros import Macros
from rules.genius.sheet.genius import Genius

MOST_REFUSED = 3
"""After so many of one kind of word are refused, the rest of that kind are not tried."""


async def for_pool(
    table: AnyTable | None, typed: str, who: str | None, is_rivals: bool
) -> Iterator[str | None]:
    if table is None:
        return previews(typed, None, Macros(), typed_pools.BOOK_RULES)
    genius = None
    if table.game is GENIUS:
        genius = opponents.ANYONE if is_rivals else None
        if who or not is_rivals:
            with suppress(RuleError):
                genius = cast(Genius, await table.character(who))
    return previews(typed, genius, await typed_pools.macros_of(table), typed_pools.rules_of(table))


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
        if genius is opponents.ANYONE and pool.uses_sheet:
            opponents.asked_of_anyone(pool)
            return text
        [found] = dice_of(Entrant(pool, genius), None, rules)
    except RuleError:
        return None
    size = "plain dice" if isinstance(found, Notation) else throws.size(found)
    return f"{text}{suggest.ASIDE}{size}"


OwnPool = Transform[str, pool_option("character", for_pool)]
RivalPool = Transform[str, pool_option("opponent", for_pool)]

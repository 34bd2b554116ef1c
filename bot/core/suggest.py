"""Autocomplete. A suggestion is only ever text that could have been typed."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from typing import Any

from discord import Interaction, app_commands

from bot.core.tables import ANY_GAME, Tables
from bot.store.errors import StorageError
from rules import names, naming
from rules.errors import RuleError
from rules.naming import Candidate

CHOICES = 25
CHOICE_SIZE = 100
LONGEST_LIST = 600
PATIENCE = 2.0
ASIDE = " → "
"""In an option with `asides`, this parts a suggestion from a remark that is only to be read."""

Source = Callable[[Interaction, str], Awaitable[Iterable[str]]]


class Suggested(app_commands.Transformer):
    """A text option with suggestions: `Transform[str, Suggested(source)]`.

    `asides` is a pattern for every remark that the source puts after ASIDE. A client may send a
    suggestion as it is shown, with more typed after it, so they are cut from whatever arrives.
    """

    def __init__(self, source: Source, longest: int = CHOICE_SIZE, *, asides: str = "") -> None:
        self._aside = re.compile(f"{ASIDE}(?:{asides})(?P<word>\\w?)") if asides else None
        self._source = source
        self._longest = longest

    @property
    def max_value(self) -> int:
        return self._longest

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return self._without_asides(value)

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        try:
            async with asyncio.timeout(PATIENCE):
                offered = await self._source(interaction, self._without_asides(str(value)))
        except (RuleError, StorageError, TimeoutError):
            return []
        fitting = [text for text in offered if 0 < len(text) <= CHOICE_SIZE]
        return [
            app_commands.Choice(name=text, value=self._without_asides(text))
            for text in fitting[:CHOICES]
        ]

    def _without_asides(self, text: str) -> str:
        if self._aside is None:
            return text
        # A word typed hard against the remark must not run into the one before it.
        return self._aside.sub(lambda found: f" {found['word']}".rstrip(), text)


containing = names.containing


def from_table(
    known: Callable[[Any, app_commands.Namespace], Awaitable[Iterable[str]]],
    tables: Tables[Any, Any] = ANY_GAME,
    longest: int = CHOICE_SIZE,
) -> Suggested:
    """Suggests names from the campaign here, under the same rights as a command."""

    async def source(interaction: Interaction, typed: str) -> list[str]:
        async with tables.as_player(interaction, write=False) as table:
            return containing(typed, await known(table, interaction.namespace))

    return Suggested(source, longest)


def among(known: Collection[str], longest: int = CHOICE_SIZE) -> Suggested:
    """Suggests words that are the same in every campaign."""

    async def source(_: Interaction, typed: str) -> list[str]:
        return containing(typed, known)

    return Suggested(source, longest)


def list_from_table(
    candidates: Callable[[Any], Awaitable[Sequence[Candidate[Any]]]], tables: Tables[Any, Any]
) -> Suggested:
    """Like `from_table`, for a list of names, whose last entry it finishes."""

    async def source(interaction: Interaction, typed: str) -> list[str]:
        async with tables.as_player(interaction, write=False) as table:
            return naming.completions(typed, await candidates(table))

    return Suggested(source, LONGEST_LIST)

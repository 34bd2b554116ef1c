"""Autocomplete. A suggestion is only ever text that could have been typed."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from discord import Interaction, app_commands

from bot.flow.table import Table
from bot.flow.tables import ANY_GAME, Tables
from bot.store.errors import StorageError
from rules import names
from rules.errors import RuleError

CHOICES = 25
CHOICE_SIZE = 100
PATIENCE = 2.0
ASIDE = " → "
"""In an option with `asides`, what follows this in a suggestion is shown and not sent."""

Source = Callable[[Interaction, str], Awaitable[Iterable[str]]]


class Suggested(app_commands.Transformer):
    """A text option with suggestions: `Transform[str, Suggested(source)]`."""

    def __init__(self, source: Source, longest: int = CHOICE_SIZE, *, asides: bool = False) -> None:
        self._asides = asides
        self._source = source
        self._longest = longest

    @property
    def max_value(self) -> int:
        return self._longest

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        try:
            async with asyncio.timeout(PATIENCE):
                offered = await self._source(interaction, str(value))
        except (RuleError, StorageError, TimeoutError):
            return []
        fitting = [text for text in offered if 0 < len(text) <= CHOICE_SIZE]
        return [
            app_commands.Choice(name=text, value=text.rsplit(ASIDE, 1)[0] if self._asides else text)
            for text in fitting[:CHOICES]
        ]


def containing(typed: str, known: Iterable[str]) -> list[str]:
    """The names that contain the text, those that start with it first."""
    wanted = names.squash(typed.strip())
    found = (name for name in known if wanted in names.squash(name))
    return sorted(found, key=lambda name: not names.squash(name).startswith(wanted))


def from_table(
    known: Callable[[Table[Any, Any], app_commands.Namespace], Awaitable[Iterable[str]]],
    tables: Tables[Any, Any] = ANY_GAME,
    longest: int = CHOICE_SIZE,
) -> Suggested:
    """Suggests names from the campaign here, under the same rights as a command."""

    async def source(interaction: Interaction, typed: str) -> list[str]:
        async with tables.as_player(interaction, write=False) as table:
            return containing(typed, await known(table, interaction.namespace))

    return Suggested(source, longest)

"""Option types that several commands share."""

from collections.abc import Iterable
from typing import Any

from discord import Interaction
from discord.app_commands import Namespace, Range, Transform

from bot.core import suggest
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from rules import character, limits, naming
from rules.naming import Candidate

LIST_LENGTH = limits.CALLED.most * (limits.NAME.most + 2)


async def _own_characters(table: AnyTable, _: Namespace) -> Iterable[str]:
    known = character.labelled(await table.roster())
    return (label for label, entry in known.items() if table.may_act_for(entry))


async def _own_lists(interaction: Interaction, typed: str) -> list[str]:
    async with ANY_GAME.as_player(interaction, write=False) as table:
        own = [one for one in await table.candidates() if table.may_act_for(one.value)]
    if table.is_gm and "," not in typed and naming.means_party(naming.ALL, own):
        return naming.completions(typed, [Candidate[Any](None, naming.ALL), *own])
    return naming.completions(typed, own)


async def _known_characters(table: AnyTable, _: Namespace) -> Iterable[str]:
    return (one.name for one in await table.candidates())


OwnCharacter = Transform[str, suggest.from_table(_own_characters)]
OwnOrAll = Transform[str, suggest.Suggested(_own_lists, LIST_LENGTH)]
"""A name, a list of names or `all`, for `everyone.do`."""
AnyCharacter = Transform[str, suggest.from_table(_known_characters)]
"""For `table.anyone`."""
NewName = Range[str, 1, limits.NAME.most]
EntryNumber = Range[str, 1, 20]
"""Text, since Discord's own number box refuses `#93`. Read it with `values.entry_number`."""
Note = Range[str, 1, limits.NOTE.most]

"""Option types that several commands share."""

from collections.abc import Iterable
from typing import Any

from discord.app_commands import Namespace, Range, Transform

from bot.core import everyone, suggest
from bot.core.table import Table
from rules import character, limits


async def _own_characters(table: Table[Any, Any], _: Namespace) -> Iterable[str]:
    known = character.labelled(await table.roster())
    return (label for label, entry in known.items() if table.may_act_for(entry))


async def _own_or_all(table: Table[Any, Any], given: Namespace) -> Iterable[str]:
    own = await _own_characters(table, given)
    means_party = table.is_gm and await everyone.is_meant(table, everyone.ALL)
    return [everyone.ALL, *own] if means_party else own


async def _known_characters(table: Table[Any, Any], _: Namespace) -> Iterable[str]:
    return character.labelled(await table.roster())


OwnCharacter = Transform[str, suggest.from_table(_own_characters)]
OwnOrAll = Transform[str, suggest.from_table(_own_or_all)]
"""For `everyone.do`."""
AnyCharacter = Transform[str, suggest.from_table(_known_characters)]
NewName = Range[str, 1, limits.NAME.most]
EntryNumber = Range[str, 1, 20]
"""Text, since Discord's own number box refuses `#93`. Read it with `values.entry_number`."""
Note = Range[str, 1, limits.NOTE.most]

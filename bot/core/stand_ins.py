"""In one game's campaign, a command of another game may be answered by its counterpart."""

from collections.abc import Mapping
from typing import Any

from discord import Interaction

from bot.core.invocation import command_called, command_of
from rules.errors import RuleError


class OtherGameError(RuleError):
    """The campaign here plays another game, whose plugin has those `stand_ins`."""

    def __init__(self, message: str, stand_ins: Mapping[str, str]) -> None:
        super().__init__(message)
        self.stand_ins = stand_ins


async def answer(interaction: Interaction, error: OtherGameError, options: dict[str, Any]) -> None:
    """Run the counterpart within the same exchange. With none, the refusal stands."""
    typed = command_of(interaction)
    group, _, name = (typed.qualified_name if typed else "").partition(" ")
    command = command_called(interaction, f"{error.stand_ins.get(group)} {name}".strip())
    if typed is None or command is None:
        raise error
    defaults = {one.name: one.default for one in typed.parameters}
    options = {key: value for key, value in options.items() if value != defaults[key]}
    if options.keys() - {one.name for one in command.parameters}:
        raise error
    unguarded = vars(command.callback)["__wrapped__"]
    await unguarded(command.binding, interaction, **options)

"""In one game's campaign, a command of another game may be answered by its counterpart."""

from collections.abc import Mapping
from typing import Any

from discord import Interaction, app_commands

from rules.errors import RuleError


class OtherGameError(RuleError):
    """The campaign here plays another game, whose plugin has those `stand_ins`."""

    def __init__(self, message: str, stand_ins: Mapping[str, str]) -> None:
        super().__init__(message)
        self.stand_ins = stand_ins


def command_called(
    interaction: Interaction[Any], name: str
) -> app_commands.Command[Any, ..., Any] | None:
    for one in interaction.client.tree.walk_commands():
        if isinstance(one, app_commands.Command) and one.qualified_name == name:
            return one
    return None


async def answer(interaction: Interaction, error: OtherGameError, options: dict[str, Any]) -> None:
    """Run the counterpart within the same exchange. With none, the refusal stands."""
    typed = interaction.command.qualified_name if interaction.command else ""
    group, _, name = typed.partition(" ")
    command = command_called(interaction, f"{error.stand_ins.get(group)} {name}")
    if command is None or options.keys() - {one.name for one in command.parameters}:
        raise error
    unguarded = vars(command.callback)["__wrapped__"]
    await unguarded(command.binding, interaction, **options)

"""A slash command with its options, which can be written down as text and run again."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, Self, get_args

from discord import AppCommandOptionType, Interaction, app_commands

from bot.core.click import StaleError

Command = app_commands.Command[Any, ..., Any]

_WRITABLE = {
    AppCommandOptionType.string,
    AppCommandOptionType.integer,
    AppCommandOptionType.boolean,
}


def command_called(interaction: Interaction[Any], name: str) -> Command | None:
    for one in interaction.client.tree.walk_commands():
        if isinstance(one, app_commands.Command) and one.qualified_name == name:
            return one
    return None


def command_of(interaction: Interaction) -> Command | None:
    """The slash command being answered, whether it was typed or a button ran it again."""
    command = interaction.extras.get("command") or interaction.command
    return command if isinstance(command, app_commands.Command) else None


@dataclass(frozen=True)
class Invocation:
    name: str
    """The command's full name, such as `gear add`."""
    options: dict[str, str]
    """The options that were filled in, by the names that users see."""

    @classmethod
    def of(cls, interaction: Interaction) -> Self | None:
        """None if it is no command, or was given a person, a channel or a file."""
        if (command := command_of(interaction)) is None:
            return None
        given = given_options(interaction, command)
        types = {one.type for one in command.parameters if one.display_name in given}
        return cls(command.qualified_name, given) if types <= _WRITABLE else None

    def with_options(self, changes: Mapping[str, str]) -> Self:
        return replace(self, options={**self.options, **changes})

    def command(self, interaction: Interaction) -> Command:
        """Raises StaleError if the command has lost its name or an option since."""
        command = command_called(interaction, self.name)
        if command is None or self.options.keys() - {p.display_name for p in command.parameters}:
            raise StaleError
        return command

    async def run(self, interaction: Interaction) -> None:
        command = interaction.extras["command"] = self.command(interaction)
        arguments = {
            one.name: _argument(one, self.options[one.display_name])
            for one in command.parameters
            if one.display_name in self.options
        }
        callback: Any = command.callback
        await callback(command.binding, interaction, **arguments)


def given_options(interaction: Interaction, command: Command) -> dict[str, str]:
    """The options that differ from their defaults, as text."""
    given, arguments = {}, interaction.extras.get("options", {})
    for one in command.parameters:
        if (value := arguments.get(one.name, one.default)) != one.default:
            given[one.display_name] = str(value.value if isinstance(value, Enum) else value)
    return given


def _argument(option: app_commands.Parameter, text: str) -> object:
    """Convert an option's text to the type that the command's method takes."""
    if option.type is AppCommandOptionType.boolean:
        return text == str(True)
    value = int(text) if option.type is AppCommandOptionType.integer else text
    kind = enum_of(option)
    return kind(value) if kind else value


def enum_of(option: app_commands.Parameter) -> type[Enum] | None:
    """Return the enum that the command's method takes for this option, if it takes one."""
    annotation = inspect.signature(option.command.callback).parameters[option.name].annotation
    kinds = (annotation, *get_args(annotation))
    return next((one for one in kinds if isinstance(one, type) and issubclass(one, Enum)), None)

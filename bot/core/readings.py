"""A button for each reading of ambiguous text, which runs the command again.

A refusal stores nothing, and there may be no campaign to store it in. So the card's fields hold the
command's options, and each button holds only its own change to the first of them.
"""

from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType, ButtonStyle, Interaction, app_commands

from bot.core.cards import render
from bot.core.cards.card import Button, Card, Field, Tone, to
from bot.core.cards.text import escape, unmarked
from bot.core.click import StaleError
from bot.core.stand_ins import command_called
from rules.errors import AmbiguousError

CHOOSE = "reading"
_LONGEST_CHANGE = 60
"""What a button's id has room for, in bytes."""

Command = app_commands.Command[Any, ..., Any]


@dataclass(frozen=True)
class Invocation:
    command: Command
    options: dict[str, Any]

    async def run(self, interaction: Interaction) -> None:
        interaction.extras["command"] = self.command
        callback: Any = self.command.callback
        await callback(self.command.binding, interaction, **self.options)


def offered(refusal: Card, error: AmbiguousError, interaction: Interaction) -> Card:
    """The refusal with its buttons, unless a card cannot hold the options."""
    command = interaction.extras.get("command") or interaction.command
    options = interaction.extras["options"]
    unclear = next((name for name, value in options.items() if value == error.typed), None)
    if unclear is None or not isinstance(command, app_commands.Command):
        return refusal
    given = {
        one.name: options[one.name]
        for one in command.parameters
        if one.name != unclear and options.get(one.name, one.default) != one.default
    }
    text = error.text.strip()
    fields = [
        Field(name, escape(str(value)), inline=True)
        for name, value in {unclear: text, **given}.items()
    ]
    is_plain = all(type(value) in {str, int, bool} for value in given.values())
    if not is_plain or any(len(field.text) > render.FIELD_SIZE for field in fields):
        return refusal
    changes = {label: _change(text, reading.strip()) for label, reading in error.readings.items()}
    buttons = [
        Button(label, to(CHOOSE, None, *change), ButtonStyle.primary)
        for label, change in changes.items()
        if len(change[-1].encode()) <= _LONGEST_CHANGE
    ]
    who = f"/{command.qualified_name}"
    return refusal.but(who=who, tone=Tone.WAITING, fields=fields, controls=buttons)


def chosen(interaction: Interaction, start: int, end: int, new: str) -> tuple[Invocation, Card]:
    """The command on the card that was clicked, with that change, and a card that says so."""
    embeds = interaction.message.embeds if interaction.message else []
    if not (embeds and embeds[0].fields):
        raise StaleError
    typed = {str(field.name): unmarked(str(field.value)) for field in embeds[0].fields}
    unclear, text = next(iter(typed.items()))
    typed[unclear] = text[:start] + new.removesuffix(".") + text[end:]
    command = command_called(interaction, str(embeds[0].author.name).removeprefix("/"))
    if command is None:
        raise StaleError
    kinds = {one.name: one.type for one in command.parameters}
    if typed.keys() - kinds.keys():
        raise StaleError
    options = {name: _value(kinds[name], value) for name, value in typed.items()}
    card = Card(title="Read as", lines=[escape(typed[unclear])], private=True)
    return Invocation(command, options), card


def _change(text: str, reading: str) -> tuple[int, int, str]:
    """The stretch to replace, and with what. A full stop keeps Discord from trimming a space."""
    start = _in_common(text, reading)
    kept = _in_common(text[start:][::-1], reading[start:][::-1])
    return start, len(text) - kept, f"{reading[start : len(reading) - kept]}."


def _in_common(one: str, other: str) -> int:
    """How many characters they start with alike."""
    most = min(len(one), len(other))
    return next((index for index in range(most) if one[index] != other[index]), most)


def _value(kind: AppCommandOptionType, text: str) -> str | int | bool:
    if kind is AppCommandOptionType.boolean:
        return text == str(True)
    return int(text) if kind is AppCommandOptionType.integer else text

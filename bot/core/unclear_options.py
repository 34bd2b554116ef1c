"""Gives a refused command a button for each thing that it may have meant, which runs it again.

A refusal stores nothing, and there may be no campaign to store it in. So the card's fields hold the
command's options as they were typed, and each button holds only its own change to them.
"""

import re

from discord import AppCommandOptionType, ButtonStyle, Interaction

from bot.core import misplaced_options
from bot.core.cards import render
from bot.core.cards.card import Button, Card, Field, Tone, to
from bot.core.cards.text import escape, unmarked
from bot.core.click import StaleError
from bot.core.invocation import Command, Invocation
from bot.core.misplaced_options import Findings, MisplacedOptionsError
from rules.errors import AmbiguousError, RuleError, UnclearNameError, UnclearOptionError

RESPELL = "reading"
SET_OPTION = "option.set"
MOVE_OPTIONS = "option.move"
KEEP_AS_TYPED = "option.keep"

_LONGEST_CHANGE = 60
"""What a button's id has room for, in bytes."""


def with_buttons(refusal: Card, error: RuleError, interaction: Interaction) -> Card:
    """Add the buttons, if the error suggests any and a card can hold the options.

    An error that only rewords another has that one's buttons.
    """
    if (typed := Invocation.of(interaction)) is None:
        return refusal
    command = typed.command(interaction)
    while isinstance(error.__cause__, RuleError):
        error = error.__cause__
    match error:
        case UnclearNameError() as unclear if ambiguous := _as_readings(unclear, typed, command):
            typed, buttons = _respellings(typed, ambiguous)
        case AmbiguousError() as ambiguous:
            typed, buttons = _respellings(typed, ambiguous)
        case UnclearOptionError(suggestions=suggestions):
            buttons = [
                Button(label, to(SET_OPTION, None, option, value), ButtonStyle.primary)
                for label, (option, value) in suggestions.items()
                if any(one.display_name == option for one in command.parameters)
            ]
        case MisplacedOptionsError(found=found):
            buttons = _moves(found)
        case _:
            buttons = []
    card = _holding(refusal, typed)
    if not buttons or any(len(field.text) > render.FIELD_SIZE for field in card.fields):
        return refusal
    return card.but(tone=Tone.WAITING, controls=buttons)


def holding_command(question: Card, interaction: Interaction) -> Card:
    """Write the command being answered on a card, where `on_clicked_card` finds it again."""
    typed = Invocation.of(interaction)
    return _holding(question, typed) if typed else question


def _holding(card: Card, typed: Invocation) -> Card:
    fields = [Field(name, escape(text), inline=True) for name, text in typed.options.items()]
    return card.but(who=f"/{typed.name}", fields=fields)


def on_clicked_card(interaction: Interaction) -> Invocation:
    embeds = interaction.message.embeds if interaction.message else []
    if not embeds:
        raise StaleError
    options = {str(field.name): unmarked(str(field.value)) for field in embeds[0].fields}
    return Invocation(str(embeds[0].author.name).removeprefix("/"), options)


def respelt(typed: Invocation, start: int, end: int, new: str) -> Invocation:
    """Apply a RESPELL button's change, which is to the first option."""
    option, text = next(iter(typed.options.items()))
    return typed.with_options({option: text[:start] + new.removesuffix(".") + text[end:]})


def moved(typed: Invocation, interaction: Interaction, meaning: int) -> Invocation:
    """Apply a MOVE_OPTIONS button's change."""
    found = misplaced_options.find(typed.command(interaction), typed.options)
    meanings = found.meanings() if found else []
    if meaning >= len(meanings):
        raise StaleError
    return Invocation(typed.name, meanings[meaning])


def _as_readings(
    error: UnclearNameError, typed: Invocation, command: Command
) -> AmbiguousError | None:
    """Put each offered name where the unclear words are, if only one option has them."""
    texts = [
        typed.options[one.display_name]
        for one in command.parameters
        if one.type is AppCommandOptionType.string and not one.choices
        if one.display_name in typed.options
    ]
    words = re.compile(rf"(?<!\w){re.escape(error.typed.strip())}(?!\w)", re.IGNORECASE)
    # Of two with the same text, the first is usually a new thing's name, which can be anything.
    places = [found for text in texts if (found := words.fullmatch(text))][-1:]
    places = places or [found for text in texts for found in words.finditer(text)]
    if len(places) != 1:
        return None
    text, (start, end) = places[0].string, places[0].span()
    readings = {name: text[:start] + name + text[end:] for name in error.offered}
    return AmbiguousError(str(error), text, readings)


def _respellings(typed: Invocation, error: AmbiguousError) -> tuple[Invocation, list[Button]]:
    """Return the command with the ambiguous option first, and a button for each reading."""
    unclear = next((name for name, text in typed.options.items() if text == error.typed), None)
    if unclear is None:
        return typed, []
    text = error.text.strip()
    others = {name: value for name, value in typed.options.items() if name != unclear}
    changes = {label: _change(text, reading.strip()) for label, reading in error.readings.items()}
    buttons = [
        Button(label, to(RESPELL, None, *change), ButtonStyle.primary)
        for label, change in changes.items()
        if len(change[-1].encode()) <= _LONGEST_CHANGE
    ]
    return Invocation(typed.name, {unclear: text, **others}), buttons


def _moves(found: Findings | None) -> list[Button]:
    keep = Button("Keep it as text", to(KEEP_AS_TYPED))
    if found is None:
        return [keep]
    options = dict.fromkeys(one.option.display_name for one in found.misplaced)
    buttons = []
    for index, meant in enumerate(found.meanings()):
        label = "Use " + " ".join(f"{name}:{meant[name]}" for name in options)
        buttons.append(Button(label, to(MOVE_OPTIONS, None, index), ButtonStyle.primary))
    return [*buttons, keep] if found.could_be_prose else buttons


def _change(text: str, reading: str) -> tuple[int, int, str]:
    """The stretch to replace, and with what. A full stop keeps Discord from trimming a space."""
    start = _in_common(text, reading)
    kept = _in_common(text[start:][::-1], reading[start:][::-1])
    return start, len(text) - kept, f"{reading[start : len(reading) - kept]}."


def _in_common(one: str, other: str) -> int:
    """How many characters they start with alike."""
    most = min(len(one), len(other))
    return next((index for index in range(most) if one[index] != other[index]), most)

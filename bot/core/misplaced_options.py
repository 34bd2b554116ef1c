"""Finds an option typed inside another one's text, such as `secret:gm` after a roll's comment."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from discord import AppCommandOptionType, Interaction, app_commands
from discord.app_commands import Parameter

from bot.core.invocation import Command, given_options
from rules import names, values
from rules.errors import RuleError

_LONGEST_CHOICE = 4
"""In words."""
_MOST_GUESSES = 10
_COMMENT = re.compile(r"\s#(?!\d)")
_QUOTED = re.compile(r'["“][^"“”]*["”]')
_PUNCTUATION = " ,;()[].!"
_ASKS_FOR_SECRECY = re.compile(r"\bsecret\s*[:：=]\s*(?:gm|blind|true|yes|on)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Misplaced:
    option: Parameter
    typed: str
    """The option's name and what follows it, up to the next option's name."""
    value: str | None
    """As an Invocation holds it. None if the option cannot take what follows its name."""
    rest: str = ""
    """The words after the value, which stay where they were typed."""

    @property
    def could_be_prose(self) -> bool:
        has_few_values = self.option.choices or self.option.type is AppCommandOptionType.boolean
        has_more_words = self.rest and not self.rest.startswith("#")
        is_unread = self.value is None and not _ASKS_FOR_SECRECY.match(self.typed)
        return bool(is_unread or has_more_words or not has_few_values)


@dataclass(frozen=True)
class Findings:
    misplaced: list[Misplaced]
    remaining: dict[str, str]
    """The options as they were given, with the misplaced ones cut out of their text."""
    containers: list[Parameter]
    """The options that they were typed in."""

    @property
    def could_be_prose(self) -> bool:
        return all(one.could_be_prose for one in self.misplaced)

    def meanings(self) -> list[dict[str, str]]:
        """Each set of options that may have been meant. An unreadable choice may be any choice."""
        if any(one.required and one.display_name not in self.remaining for one in self.containers):
            return []
        moved = {one.option.display_name: one.value for one in self.misplaced if one.value}
        match [one.option for one in self.misplaced if one.value is None]:
            case []:
                return [self.remaining | moved]
            case [unread] if len(guesses := _possible_values(unread)) <= _MOST_GUESSES:
                return [self.remaining | moved | {unread.display_name: one} for one in guesses]
            case _:
                return []

    def message(self) -> str:
        typed = names.listing((f"'{one.typed[:40]}'" for one in self.misplaced), "and")
        inside = names.listing((one.display_name for one in self.containers), "and")
        own = names.listing(dict.fromkeys(one.option.display_name for one in self.misplaced), "and")
        return (
            f"You typed {typed} inside the {inside} option, where it would be only text. "
            f"Pick {own} from the command's options instead."
        )


class MisplacedOptionsError(RuleError):
    """An option was typed inside another. With no findings, the command has no such option."""

    def __init__(self, message: str, found: Findings | None = None) -> None:
        super().__init__(message)
        self.found = found


def check(interaction: Interaction) -> None:
    """Refuse a typed command that has one. A command that a button runs was checked before."""
    if not isinstance(command := interaction.command, app_commands.Command):
        return
    given = given_options(interaction, command)
    secrecy = _ASKS_FOR_SECRECY.search("\n".join(given.values()))
    if secrecy and not command.get_parameter("secret"):
        raise MisplacedOptionsError(
            f"/{command.qualified_name} has no secret option, so '{secrecy[0]}' would be only "
            "text, and would hide nothing."
        )
    if found := find(command, given):
        raise MisplacedOptionsError(found.message(), found)


def find(command: Command, given: Mapping[str, str]) -> Findings | None:
    found = Findings([], dict(given), [])
    for container in command.parameters:
        name = container.display_name
        if name not in given or not _is_free_text(container):
            continue
        kept, misplaced = _split(container, given)
        if misplaced:
            found.misplaced.extend(misplaced)
            found.containers.append(container)
            found.remaining[name] = kept
            if not kept:
                del found.remaining[name]
    return found if found.misplaced else None


def _split(container: Parameter, given: Mapping[str, str]) -> tuple[str, list[Misplaced]]:
    """Return the text that belongs in this option, and the other options typed in it."""
    text = given[container.display_name]
    mentions = list(_mentions(container, given))
    starts = [*(label.start() for _, label in mentions), len(text)]
    misplaced = []
    for (option, label), end in zip(mentions, starts[1:], strict=True):
        value, rest = _read(option, text[label.end() : end], container)
        misplaced.append(Misplaced(option, text[label.start() : end].strip(), value, rest))
    before = text[: starts[0]].rstrip(" ,;([")
    return " ".join(filter(None, [before, *(one.rest for one in misplaced)])), misplaced


def _mentions(
    container: Parameter, given: Mapping[str, str]
) -> Iterator[tuple[Parameter, re.Match[str]]]:
    """Where the text has another option's name and a colon."""
    options = container.command.parameters
    text = given[container.display_name]
    quotes = [range(*found.span()) for found in _QUOTED.finditer(text)]
    for label in _labels(tuple(one.display_name for one in options)).finditer(text):
        option = options[(label.lastindex or 0) - 1]
        # With the target filled in already, "goal:find the target: Tobias" is only prose.
        is_prose = option.display_name in given and (option.required or _is_free_text(option))
        # So is what stands in quotes, unless posting it could give away a secret.
        is_quoted = any(label.start() in span for span in quotes) and option.name != "secret"
        if not (is_prose or is_quoted):
            yield option, label


@cache
def _labels(options: tuple[str, ...]) -> re.Pattern[str]:
    """A group for each name, in order."""
    groups = "|".join(f"({name.replace('_', '[_ ]?')})" for name in options)
    return re.compile(rf"(?<![^\W\d])(?:{groups})\s*[:：=]", re.IGNORECASE)


def _read(option: Parameter, text: str, container: Parameter) -> tuple[str | None, str]:
    """Return the option's value at the start of the text, and the words left over."""
    text, comment = text.strip(), ""
    if container.display_name == "pool" and (mark := _COMMENT.search(text)):
        text, comment = text[: mark.start()], text[mark.start() :].strip()
    if _is_free_text(option):
        value = text.strip(" ,;")
        return (value if value and _in_range(len(value), option) else None), comment
    words = text.split()
    for count in range(min(len(words), _LONGEST_CHOICE), 0, -1):
        if value_of_words := _value(option, " ".join(words[:count]).strip(_PUNCTUATION)):
            return value_of_words, " ".join([*words[count:], comment]).strip()
    return None, " ".join([*words[1:], comment]).strip()


def _value(option: Parameter, text: str) -> str | None:
    if option.choices:
        chosen = names.matches(text, option.choices, lambda choice: choice.name)
        return str(chosen[0].value) if len(chosen) == 1 else None
    with suppress(RuleError):
        if option.type is AppCommandOptionType.boolean:
            return str(values.switch(text, option.name))
        if option.type is AppCommandOptionType.integer:
            number = values.number(text, option.name)
            return str(number) if _in_range(number, option) else None
    return None


def _possible_values(option: Parameter) -> list[str]:
    if option.type is AppCommandOptionType.boolean:
        return [str(True), str(False)]
    return [str(choice.value) for choice in option.choices]


def _in_range(amount: int, option: Parameter) -> bool:
    """For a text option, Discord's least and most are lengths."""
    least, most = option.min_value, option.max_value
    return (least is None or least <= amount) and (most is None or amount <= most)


def _is_free_text(option: Parameter) -> bool:
    return option.type is AppCommandOptionType.string and not option.choices

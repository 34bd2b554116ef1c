"""A command's page: what the command says of itself, and what its features add."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from discord import app_commands

from bot.cogs.help.page import Page, code, examples_field, phrases
from bot.core.cards.card import Field
from bot.core.cards.text import escape
from bot.core.help import Usage
from bot.core.plugin import Feature, Plugin

Command = app_commands.Command[Any, ..., Any]

GM_MARK = " (GM)"
GM_ONLY = "Only the GM."


class Usages:
    """All that the shared features and some games declare. Shared usage has no game's title."""

    def __init__(self, shared: Sequence[Feature], plugins: Sequence[Plugin]) -> None:
        self._has_one_game = len(plugins) == 1
        self._declared: dict[str, list[tuple[str, Usage]]] = {}
        for game, features in ("", shared), *((one.game.title, one.features) for one in plugins):
            for usage in (usage for feature in features for usage in feature.usage):
                self._declared.setdefault(usage.command, []).append((game, usage))

    def of(self, command: str) -> list[Usage]:
        return [usage for _, usage in self._declared.get(command, [])]

    def first_example(self, command: str) -> list[str]:
        return [example for usage in self.of(command) for example in usage.examples][:1]

    def words(self, command: str) -> list[str]:
        return [
            phrase for usage in self.of(command) for phrase in (*phrases(usage.words), *usage.names)
        ]

    def game(self, command: str) -> str:
        first, *others = (game for game, _ in self._declared[command])
        return "" if others else first

    def examples(self, command: str) -> list[Field]:
        """Where several games are in view, each game's examples are under its name."""
        by_game: dict[str, list[str]] = {}
        for game, usage in self._declared.get(command, []):
            is_obvious = self._has_one_game or self.game(command)
            by_game.setdefault("" if is_obvious else game, []).extend(usage.examples)
        return [examples_field(examples, game) for game, examples in by_game.items()]


def pages(tree: Iterable[Command | app_commands.Group], usages: Usages) -> Iterator[Page]:
    """A command with no usage belongs to a game that is not in view."""
    for one in tree:
        if isinstance(one, app_commands.Group):
            if members := [sub for sub in one.commands if usages.of(sub.qualified_name)]:
                yield _group(one, members, usages)
        elif usages.of(one.qualified_name):
            yield _command(one, usages)


def _command(command: Command, usages: Usages) -> Page:
    name = command.qualified_name
    declared = usages.of(name)
    who = next((usage.who for usage in declared if usage.who), None) or _who(command)
    description = command.description
    if who == GM_ONLY:
        description = description.removesuffix(GM_MARK)
    return Page(
        title=f"/{name}",
        summary=command.description,
        lines=[f"{escape(description)}.", *(usage.tip for usage in declared)],
        fields=[
            *usages.examples(name),
            Field("Who can use it", who),
            Field("You must give", _options(one for one in command.parameters if one.required)),
            Field("You can add", _options(one for one in command.parameters if not one.required)),
        ],
        words=usages.words(name),
        links=[f"/{command.parent.qualified_name}"] if command.parent else [],
        game=usages.game(name),
    )


def _group(
    group: app_commands.Group, members: Sequence[Command | app_commands.Group], usages: Usages
) -> Page:
    name, first = group.qualified_name, members[0].qualified_name
    listed = (f"{code(f'/{one.qualified_name}')} {escape(one.description)}" for one in members)
    return Page(
        title=f"/{name}",
        summary=group.description,
        lines=[f"{escape(group.description)}."],
        fields=[
            *(usages.examples(name) or [examples_field(usages.first_example(first))]),
            Field("Commands", "\n".join(listed)),
        ],
        words=usages.words(name),
        links=[f"/{one.qualified_name}" for one in members],
        game=usages.game(name if usages.of(name) else first),
    )


def _who(command: Command) -> str:
    if command.description.endswith(GM_MARK):
        return GM_ONLY
    if command.get_parameter("character"):
        return "A player for their own character, and the GM for anyone."
    return "Anyone."


def _options(options: Iterable[app_commands.Parameter]) -> str:
    return "\n".join(map(_option, options))


def _option(option: app_commands.Parameter) -> str:
    line = f"{code(option.display_name)} {escape(option.description)}"
    if option.choices:
        return f"{line}. One of: {', '.join(choice.name for choice in option.choices)}"
    return line

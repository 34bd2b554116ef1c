"""How a cog declares commands and controls, so that each gets the timer and the error path."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext.commands import Cog

from bot.core import errors, menus, misplaced_options, secret_options, stand_ins
from bot.core.click import Click
from bot.core.exchange import Exchange, reply, together
from bot.core.invocation import enum_of
from rules.catalogue import Catalogue

Method = Callable[..., Coroutine[Any, Any, None]]
F = TypeVar("F", bound=Callable[..., Any])
WHOSE = "Which character (default: your current one)"

Control = Callable[[Interaction, Click], Awaitable[None]]


def command(
    name: str | None = None, *, private: bool = False
) -> Callable[[Method], app_commands.Command[Any, ..., None]]:
    """A slash command, described by its docstring. A private one answers only its caller.

    So does one that is given an option from `secret_options`.
    """

    def declare(method: Method) -> app_commands.Command[Any, ..., None]:
        # discord.py itself takes the options' descriptions from the docstring's Args.
        guarded, text = _guarded(method, private), inspect.getdoc(method) or ""
        if "\n    character:" not in text:
            heading = "" if "Args:" in text else "\n\nArgs:"
            guarded.__doc__ = f"{text}{heading}\n    character: {WHOSE}"
        declared: app_commands.Command[Any, ..., None]
        declared = app_commands.command(name=name or method.__name__)(guarded)
        # It would list an enum's members by their names in the code, such as SHORT_BURST.
        for option in filter(enum_of, declared.parameters):
            for choice in option.choices:
                choice.name = str(choice.value)
        return declared

    return declare


def control(action: str, *, private: bool = False) -> Callable[[Method], Method]:
    """The handler for every button, menu and form whose Address has this action.

    Its parameters after the click are the Address's payload, as the types that they name.
    """

    def declare(method: Method) -> Method:
        _, _, _, *payload = inspect.signature(method).parameters.values()

        @functools.wraps(method)
        async def read(cog: object, interaction: Interaction, click: Click) -> None:
            await method(cog, interaction, click, *click.payload(payload))

        guarded = _guarded(read, private)
        vars(guarded)["action"] = action
        return guarded

    return declare


def choices(option: str, offered: Callable[[Catalogue], dict[str, str]]) -> Callable[[F], F]:
    """For an option whose choices depend on the games. `offered` gives each value's name."""

    def declare(method: F) -> F:
        vars(method).setdefault("choices", {})[option] = offered
        return method

    return declare


def with_choices(cog: Cog, catalogue: Catalogue) -> Cog:
    for one in cog.walk_app_commands():
        if isinstance(one, app_commands.Command):
            for option, offered in vars(one.callback).get("choices", {}).items():
                listed = [
                    Choice(name=name, value=value) for value, name in offered(catalogue).items()
                ]
                app_commands.choices(**{option: listed})(one)
    return cog


def message_command(name: str, *, private: bool = False) -> Callable[[Method], Method]:
    def declare(method: Method) -> Method:
        guarded = _guarded(method, private)
        vars(guarded)["message_command"] = name
        return guarded

    return declare


def message_commands_of(cog: object) -> list[app_commands.ContextMenu]:
    """discord.py cannot declare these inside a cog."""
    found = _marked(cog, "message_command").items()
    return [app_commands.ContextMenu(name=name, callback=method) for name, method in found]


def controls_of(cog: object) -> dict[str, Control]:
    return dict(_marked(cog, "action"))


def _marked(cog: object, mark: str) -> dict[str, Method]:
    kind: type = type(cog)
    return {
        vars(method)[mark]: getattr(cog, name)
        for name, method in _methods(kind)
        if mark in vars(method)
    }


@functools.cache
def _methods(kind: type) -> list[tuple[str, Method]]:
    return list(inspect.getmembers(kind, inspect.isfunction))


def _guarded(method: Method, private: bool) -> Method:
    secret = secret_options.declared_by(method)

    @functools.wraps(method)
    async def run(cog: object, interaction: Interaction, *args: Any, **options: Any) -> None:
        mode = next((secret[name] for name in secret if options.get(name)), None)
        exchange = Exchange(interaction, private=private, secret_mode=mode)
        interaction.extras["options"] = options

        async def handle() -> None:
            misplaced_options.check(interaction)
            try:
                await method(cog, interaction, *args, **options)
            except stand_ins.OtherGameError as error:
                await stand_ins.answer(interaction, error, options)
            await exchange.send_caller_card()

        try:
            await _reporting(interaction, handle())
            exchange.answered.set()
            chores = [chore() for chore in exchange.afterwards if exchange.committed]
            chores += exchange.start_alongside()
            if unsent := exchange.take_consequences():
                chores.append(reply(interaction, *unsent))
            await together(*(_reporting(interaction, one) for one in chores))
            await menus.unpick(interaction)
            if exchange.last_step and exchange.committed:
                await _reporting(interaction, exchange.last_step())
        finally:
            await exchange.finish()

    return run


async def _reporting(interaction: Interaction, work: Awaitable[object]) -> None:
    try:
        await work
    except Exception as error:  # noqa: BLE001
        await errors.report(interaction, error)

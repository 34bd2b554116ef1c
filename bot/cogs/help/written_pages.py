"""The pages that features and games write out: first pages, guides, articles and rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.cogs.help.command_pages import Usages
from bot.cogs.help.page import Page, code, examples_field, phrases
from bot.core.cards.card import Field
from bot.core.cards.text import unmarked
from bot.core.help import Article, Rule
from bot.core.plugin import Plugin
from rules.house_rules import Basis

FOR_GMS = "Getting started: GM"
FOR_PLAYERS = "Getting started: player"


def first_pages(plugins: Sequence[Plugin]) -> list[Page]:
    """The first game's is where /help opens."""
    opening, *others = map(_first_page, plugins)
    words = [*opening.words, *phrases("contents, basics, cheat sheet, what can you do")]
    return [replace(opening, words=words), *others]


def _first_page(plugin: Plugin) -> Page:
    return Page(
        title=plugin.game.title,
        summary="The commands that you need most",
        lines=["Ask about any command, rule or word, as in `/help topic:rolling`."],
        fields=[
            Field("For players", _briefly(plugin.player_commands)),
            Field("For the GM", _briefly(plugin.gm_commands)),
        ],
        words=[plugin.game.system],
        links=[f"/{name}" for name in (*plugin.player_commands, *plugin.gm_commands)],
    )


def guides(plugins: Sequence[Plugin]) -> list[Page]:
    return [
        Page(
            title=FOR_PLAYERS,
            summary="From making a character to your first fight",
            fields=[_steps(one.game.title, one.player_guide) for one in plugins],
            words=phrases(
                "player, getting started, quick start, how to play, how does this work, "
                "tutorial, beginner, guide, i am new, newbie, first time, what do i do first, "
                "walk me through it"
            ),
        ),
        Page(
            title=FOR_GMS,
            summary="From starting a campaign to running a fight",
            fields=[_steps(one.game.title, one.gm_guide) for one in plugins],
            words=phrases(
                "gm, dm, storyteller, game master, setup, set up, start, run a game, "
                "invite players, add a player, never run a game before"
            ),
        ),
    ]


def article(one: Article) -> Page:
    return Page(
        title=one.name,
        summary=_first_sentence(one.lines[0]),
        lines=one.lines,
        fields=[examples_field(one.examples), Field("Fine print", _bullets(one.fine_print))],
        words=phrases(one.words),
        links=[f"/{name}" for name in one.commands],
    )


def rule(one: Rule, game: str, usages: Usages) -> Page:
    commands = [f"/{name}" for name in one.commands]
    return Page(
        title=one.name,
        summary=_first_sentence(one.text),
        lines=[one.text],
        fields=[
            examples_field(one.examples or usages.first_example(one.commands[0])),
            Field(Basis.RULING, _bullets(one.rulings)),
            Field(Basis.DEFAULT, _bullets(one.defaults)),
            Field("Commands", ", ".join(map(code, commands))),
        ],
        words=[*phrases(one.words), *one.names, *one.settings],
        links=commands,
        settings=one.settings,
        game=game,
    )


def _briefly(commands: Mapping[str, str]) -> str:
    return "\n".join(f"{code(f'/{name}')} {purpose}" for name, purpose in commands.items())


def _steps(game: str, steps: Sequence[str]) -> Field:
    return Field(game, "\n".join(f"**{n}.** {step}" for n, step in enumerate(steps, start=1)))


def _first_sentence(text: str) -> str:
    return unmarked(text).splitlines()[0].partition(". ")[0].removesuffix(".")


def _bullets(sentences: Iterable[str]) -> str:
    return "\n".join(f"• {sentence}" for sentence in sentences)

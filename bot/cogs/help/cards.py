"""The pages of /help, with the menus and buttons that lead from one to another."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.cogs.campaign import cards as campaign_cards
from bot.cogs.help.library import Library
from bot.cogs.help.page import Page
from bot.core.cards.card import MENU_SIZE, Button, Card, Field, Menu, Option, Tone, to
from bot.core.cards.text import escape
from rules.house_rules import Setting

OPEN = "help.open"

ALL_COMMANDS = "All commands"
ALL_RULES = "All rules"
NEAREST = 5
_DESCRIBED = 3

_HOME = Button("First page", to(OPEN, None, ""))


def first_page(page: Page, library: Library, *, in_campaign: bool) -> Card:
    lines = list(page.lines)
    if not in_campaign:
        lines.append("This channel has no campaign yet. `/campaign create` starts one.")
    other_games = [one.title for one in library.first_pages if one != page]
    return Card(
        page.title, lines, who="Igor at your service", tone=Tone.WAITING, fields=page.fields
    ).with_controls(
        _menu("Show me an example of…", library.linked(page)),
        *(_button(guide.title, ButtonStyle.primary) for guide in library.guides),
        *map(_button, [ALL_COMMANDS, ALL_RULES, *other_games]),
    )


def page(
    one: Page,
    related: Sequence[Page],
    guesses: Sequence[Page],
    settings: Sequence[Setting],
    game: str,
) -> Card:
    """`guesses` are what else the question may have meant."""
    house_rules = Field("House rules", "\n".join(map(campaign_cards.setting_line, settings)))
    card = Card(
        one.title, one.lines, who=game, tone=Tone.WAITING, fields=[*one.fields, house_rules]
    )
    others = (Button(f"Or: {one.title}", to(OPEN, None, one.title)) for one in guesses[:_DESCRIBED])
    return card.with_controls(_menu("See also", related), *others, _HOME)


def nearest(typed: str, pages: Sequence[Page]) -> Card:
    return Card(
        title="No page on that",
        tone=Tone.WAITING,
        lines=[
            f"Igor has no page on “{escape(typed)}”, and may not do it.",
            "You can settle anything with `/roll`, and keep track of it with `/note add`.",
            "Try other words, or the nearest pages:",
        ],
        fields=[
            Field(one.title, f"{escape(one.summary)}.\n{one.example}".strip())
            for one in pages[:_DESCRIBED]
        ],
    ).with_controls(
        _menu("Open a page", pages[:NEAREST]), _button(ALL_COMMANDS), _button(ALL_RULES), _HOME
    )


def index(title: str, pages: Sequence[Page]) -> Card:
    ordered = sorted(pages, key=lambda one: one.title)
    runs = [ordered[start : start + MENU_SIZE] for start in range(0, len(ordered), MENU_SIZE)]
    menus = (_menu(f"{run[0].title} to {run[-1].title}", run, n) for n, run in enumerate(runs))
    listed = " · ".join(escape(one.title) for one in ordered)
    return Card(title, [listed], tone=Tone.WAITING).with_controls(*menus, _HOME)


def _menu(placeholder: str, pages: Sequence[Page], number: int = 0) -> Menu | None:
    options = {one.title: Option(one.title, one.title, one.summary) for one in pages}
    if not options:
        return None
    return Menu(placeholder, to(OPEN, None, number), list(options.values())[:MENU_SIZE])


def _button(title: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return Button(title, to(OPEN, None, title), style)

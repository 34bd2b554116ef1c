"""The guides and the rules."""

from collections.abc import Iterable, Mapping, Sequence

from discord import ButtonStyle

from bot.cogs.campaign import cards as campaign_cards
from bot.core.cards.card import Button, Card, Field, Menu, Option, Tone, to
from bot.core.help import Rule
from rules import names
from rules.house_rules import Basis, Setting

OPEN = "help.open"

FOR_GMS = "First evening: GM"
FOR_PLAYERS = "First evening: player"
MENU_SIZE = 25


def contents(games: Sequence[str], topics: Sequence[str]) -> Card:
    played = names.listing((f"*{game}*" for game in games), "and")
    card = Card(
        title="Igor at your service",
        tone=Tone.WAITING,
        lines=[
            f"Igor referees {played}: it builds the pool, rolls, applies the rule and remembers.",
            "`/roll 7` works anywhere. For the rest, start with a guide, or pick a rule.",
        ],
    )
    return _with_index(card, topics)


def guide(title: str, steps: Mapping[str, Sequence[str]], topics: Sequence[str]) -> Card:
    fields = [
        Field(game, "\n".join(f"**{n}.** {step}" for n, step in enumerate(lines, start=1)))
        for game, lines in steps.items()
    ]
    return _with_index(Card(title=title, tone=Tone.WAITING, fields=fields), topics)


def rule(
    one: Rule, settings: Sequence[Setting], topics: Sequence[str], *, in_campaign: bool
) -> Card:
    card = Card(
        title=one.name,
        tone=Tone.WAITING,
        lines=[one.text],
        fields=[
            Field(Basis.RULING, _bullets(one.rulings)),
            Field(Basis.DEFAULT, _bullets(one.defaults)),
            Field(
                "In this campaign" if in_campaign else "House rules",
                "\n".join(map(campaign_cards.setting_line, settings)),
            ),
            Field("Commands", " ".join(f"`/{command}`" for command in one.commands)),
        ],
    )
    return _with_index(card, topics)


def _with_index(card: Card, topics: Sequence[str]) -> Card:
    guides, rules = topics[:2], sorted(set(topics[2:]))
    runs = [rules[start : start + MENU_SIZE] for start in range(0, len(rules), MENU_SIZE)]
    menus = (
        Menu(
            f"Rules: {run[0]} to {run[-1]}" if len(runs) > 1 else "Rules",
            to(OPEN, None, index),
            [Option(name, name) for name in run],
        )
        for index, run in enumerate(runs)
    )
    buttons = (Button(name, to(OPEN, None, name), ButtonStyle.primary) for name in guides)
    return card.with_controls(*menus, *buttons)


def _bullets(sentences: Iterable[str]) -> str:
    return "\n".join(f"• {sentence}" for sentence in sentences)

"""Extended actions and teamwork."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.cogs.genius.dice import cards as roll_cards
from bot.core.cards import text
from bot.core.cards.card import (
    Address,
    Box,
    Button,
    Card,
    Field,
    Form,
    Menu,
    Option,
    Saved,
    Tone,
    to,
)
from bot.core.cards.text import escape, labelled
from rules import names
from rules.genius.efforts import Extended, Helped, Progress, Rallied, Teamwork

CONTINUE = "extended.roll"
GIVE_UP = "extended.stop"
RESUME = "extended.resume"
OFFER_HELP = "team.offer"
HELP = "team.help"
LEAD = "team.lead"

_TONES = {"under way": Tone.WAITING, "complete": Tone.GOOD}


def progress(result: Progress) -> Card:
    rolls_made = f"{len(result.scores)} of {result.limit}" if result.limit else len(result.scores)
    total = sum(result.scores)
    standing = text.tied(str(total), "of", str(result.target))
    addition = f"{' + '.join(map(str, result.scores))} = **{total}**"
    return Card(
        title=f"Extended action: {result.state.upper()}, {standing}",
        who=result.name,
        tone=_TONES.get(result.state, Tone.BAD),
        lines=[
            text.quote(result.note),
            *(roll_cards.side_lines(result.latest) if result.latest else []),
            labelled("So far", addition if len(result.scores) > 1 else ""),
            labelled("Rolls", str(rolls_made)),
        ],
    )


def with_next_roll(card: Card, action: Extended | None) -> Card:
    if action is None:
        return card
    return card.but(shows=action.key).with_controls(
        Button("Roll", to(CONTINUE, action), ButtonStyle.primary),
        Button("Give up", to(GIVE_UP, action)),
    )


def with_action(result: Progress, card: Card, saved: Saved) -> Card:
    return with_next_roll(card, saved.of(Extended))


def under_way(actions: Sequence[Extended]) -> Card:
    if not actions:
        return Card(title="Extended actions", lines=["None of yours is under way."])
    options = [
        Option(one.goal or one.pool, str(one.id), f"{sum(one.scores)} of {one.target}")
        for one in actions
    ]
    return Card(
        title="Extended actions",
        lines=[f"{escape(option.label)} · **{option.description}**" for option in options],
        controls=[Menu("Bring one back", to(RESUME), options)],
    )


def call_for_help(team: Teamwork) -> Card:
    helpers = (
        f"{escape(one.name or 'A helper')}: {names.count(one.successes, 'success', 'successes')}"
        for one in team.helpers
    )
    return Card(
        title=f"Teamwork: +{names.count(team.bonus, 'die', 'dice')} so far",
        who=team.name,
        tone=Tone.WAITING,
        lines=[
            text.quote(team.goal),
            labelled("Pool", escape(team.pool)),
            "Each helper's successes are dice for the leader, who rolls last.",
        ],
        fields=[Field("Helpers", "\n".join(helpers))],
        # Helpers press at once, so their button checks no revision.
        controls=[
            Button("Help", Address(OFFER_HELP, team.id), ButtonStyle.success),
            Button("Roll", to(LEAD, team), ButtonStyle.primary),
        ],
    )


def help_form(team: Teamwork) -> Form:
    box = Box("pool", "Your pool", team.helpers_pool, hint="It uses your own sheet.", required=True)
    return Form("Help with the roll", Address(HELP, team.id), [box])


def rallied(result: Rallied) -> Card:
    return Card(title="Teamwork", lines=[escape(result.summary())])


def helped(result: Helped) -> Card:
    return Card(
        title=f"Helps: +{names.count(result.helper.score, 'die', 'dice')}",
        who=result.helper.name,
        tone=Tone.GOOD if result.helper.score else Tone.PLAIN,
        lines=roll_cards.side_lines(result.helper),
    )

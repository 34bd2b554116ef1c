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
from rules.genius.acting.rolled import Contestant
from rules.genius.efforts import Extended, Helped, Progress, Rallied, Teamwork

CONTINUE = "extended.roll"
GIVE_UP = "extended.stop"
RESUME = "extended.resume"
OFFER_HELP = "team.offer"
HELP = "team.help"
LEAD = "team.lead"

_TONES = {
    "under way": Tone.WAITING,
    "complete": Tone.GOOD,
    "won": Tone.GOOD,
    "dead heat": Tone.PLAIN,
}


def progress(result: Progress) -> Card:
    made = f"{len(result.scores)} of {result.limit}" if result.limit else len(result.scores)
    rolls, total = labelled("Rolls", str(made)), str(sum(result.scores))
    own = _standing(result.scores, result.latest)
    standing = text.tied(total, "of", str(result.target))
    card = Card(
        title=f"Extended action: {result.state.upper()}, {standing}",
        who=result.name,
        tone=_TONES.get(result.state, Tone.BAD),
        lines=[text.quote(result.note), *own, rolls],
    )
    if (rival := result.rival) is None:
        return card
    name, theirs = rival.name or "Opponent", str(sum(rival.scores))
    is_theirs = result.state == "under way" and len(rival.scores) < len(result.scores)
    sides = [
        (result.name or "Roller", result.scores, result.latest),
        (name, rival.scores, rival.latest),
    ]
    return card.but(
        title=f"Race: {result.state.upper()}, {text.tied(total, 'to', theirs)}",
        lines=[
            text.quote(result.note),
            rolls,
            labelled("Waiting for", escape(name) if is_theirs else ""),
        ],
        fields=[
            Field(f"{who}: {sum(scores)} of {result.target}", _runner(scores, latest))
            for who, scores, latest in sides
        ],
    )


def _runner(scores: Sequence[int], latest: Contestant | None) -> str:
    if not scores:
        return "Yet to roll."
    lines = "\n".join(filter(None, _standing(scores, latest)))
    return lines or labelled("So far", str(sum(scores)))


def _standing(scores: Sequence[int], latest: Contestant | None) -> list[str]:
    addition = f"{' + '.join(map(str, scores))} = **{sum(scores)}**"
    return [
        *(roll_cards.side_lines(latest) if latest else []),
        labelled("So far", addition if len(scores) > 1 else ""),
    ]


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
            # Helpers are offered no pool that names a concealed wonder, and nor is the table.
            labelled("Pool", escape(team.pool) if team.helpers_pool else ""),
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

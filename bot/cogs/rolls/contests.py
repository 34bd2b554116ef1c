"""A contest against another player's character, who rolls their own side."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle

from bot.core import waiting
from bot.core.cards.card import Button, Card, Tone, to
from bot.core.cards.text import escape, labelled
from bot.core.click import StaleError
from bot.core.secret_options import RollSecrecy
from bot.core.table import AnyTable
from rules.character import Character
from rules.contests import CalledOff, OpenContest
from rules.errors import RuleError

ANSWER = "contest.roll"
CALL_OFF = "contest.call_off"


def must_ask(table: AnyTable, opponent: Character[Any]) -> bool:
    """Whether the opponent's side is another player's to roll."""
    return not (opponent.hidden or table.may_act_for(opponent))


def require_open(opponent: Character[Any], secret: RollSecrecy | None) -> None:
    if secret:
        raise RuleError(
            f"{opponent.name}'s player rolls their own side, so that cannot be secret. "
            "Make your roll alone, and ask the GM to roll theirs."
        )


async def ask(table: AnyTable, contest: OpenContest, opponent: Character[Any]) -> list[Card]:
    """Store a contest whose first roll has just been recorded, and call the opponent's player."""
    card = await waiting.card(table, await table.save(contest))
    return [card.but(ping=table.ping(opponent.players, f"{opponent.name} is in a contest."))]


def model_of(table: AnyTable, kind: str) -> type[OpenContest]:
    model = table.plugins.catalogue.documents.get(kind)
    if not (model and issubclass(model, OpenContest)):
        raise StaleError
    return model


def boosts(table: AnyTable) -> Mapping[str, str]:
    return table.plugin.calls.boosts if table.plugin.calls else {}


def live_card(contest: OpenContest, cast: Sequence[Character[Any]], table: AnyTable) -> Card:
    card, opponent = table.plugins.card_for(contest.rolled), cast[-1].name
    waits = labelled("Waiting for", escape(f"{opponent}, with {contest.versus}"))
    return card.but(
        title=f"Contest with {opponent}: {contest.lead}",
        tone=Tone.WAITING,
        lines=[*card.lines, waits],
    ).with_controls(
        Button("Roll", to(ANSWER, contest, contest.KIND, ""), ButtonStyle.primary),
        *(Button(label, to(ANSWER, contest, contest.KIND, label)) for label in boosts(table)),
        Button("Call it off", to(CALL_OFF, contest, contest.KIND)),
    )


def called_off(result: CalledOff) -> Card:
    return Card(title=result.summary())

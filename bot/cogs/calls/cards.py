"""The card on which a call's rolls collect."""

from collections.abc import Iterable, Sequence
from typing import Any

from discord import ButtonStyle

from bot.core import everyone
from bot.core.cards import text
from bot.core.cards.card import Address, Button, Card, Field, Tone
from bot.core.cards.symbols import LOCK
from bot.core.cards.text import escape, labelled
from rules import names
from rules.calls import Call, CallClosed, RollCalled
from rules.contests import Rival

ROLL = "call.roll"
ROLL_THE_REST = "call.rest"
CLOSE = "call.close"
RESULTS = "call.results"

Rolls = Sequence[tuple[str, Card | None]]
"""Each roll's card by its character's name, or None where the reader may not see it."""


def called(result: RollCalled) -> Card:
    return Card(title=f"Call: {result.pool}", lines=[text.quote(result.note)])


def closed(result: CallClosed) -> Card:
    return Card(title="The call is closed", lines=[escape(result.pool)])


def results(title: str, note: str, rolls: Rolls) -> Card:
    fields = [everyone.as_field(name, _with_sides_named(card)) for name, card in rolls if card]
    return Card(title=title, lines=[text.quote(note)], fields=fields)


def _with_sides_named(card: Card) -> Card:
    """A contest has a field for each side, whose heading would be lost in one field."""
    sides = [Field(one.name, f"**{escape(one.name)}**\n{one.text}") for one in card.fields]
    return card.but(fields=sides)


def against(rival: Rival[Any] | None) -> str:
    """Return a line for the GM alone."""
    if rival is None:
        return ""
    name = rival.character.name if rival.character else rival.foe
    return labelled("Against", escape(f"{name}, with {rival.pool}" if name else rival.pool))


def live(
    call: Call, note: str, rolls: Rolls, awaited: Sequence[str], boosts: Iterable[str]
) -> Card:
    """Players press at once, so no button checks a revision."""
    unseen = [name for name, card in rolls if card is None]
    card = results(f"Call: {call.pool}", note, rolls)
    card = card.but(
        tone=Tone.WAITING if awaited else Tone.PLAIN,
        lines=[
            *card.lines,
            "Each roll is contested." if call.versus and awaited else "",
            f"{LOCK}Only the roller and the GM see each result." if call.secret else "",
            labelled("Waiting for", escape(names.listing(awaited, "and"))),
            labelled("Rolled in secret", escape(names.listing(unseen, "and"))),
        ],
    )
    if awaited:
        roll = Address(ROLL, call.id)
        card = card.with_controls(
            Button("Roll", roll, ButtonStyle.primary),
            *(Button(label, roll.carrying(label)) for label in boosts),
            Button("Roll the rest", Address(ROLL_THE_REST, call.id), for_gm=True),
            Button("Close", Address(CLOSE, call.id), for_gm=True),
        )
    return card.with_controls(Button("Results", Address(RESULTS, call.id)) if unseen else None)

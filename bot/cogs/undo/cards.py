"""Undo: what it will revert, and what it did."""

from collections.abc import Sequence

from bot.core.cards import notices, text
from bot.core.cards.card import Address, Card, Field
from bot.core.cards.text import escape
from rules.entry import Entry, Undone
from rules.model import Change

CONFIRM = "undo.confirm"


def question(action: int, entries: Sequence[Entry], changes: Sequence[Change]) -> Card:
    card = Card(
        title="Undo this?",
        lines=[f"`#{entry.number}` {escape(entry.summary)}" for entry in entries],
        fields=[Field("On the sheets", text.changes(changes))],
    )
    return notices.confirmation(card, Address(CONFIRM, action))


def undone(result: Undone) -> Card:
    lines = [f"~~{escape(summary)}~~" for summary in result.summaries]
    return Card(title=result.summary(), lines=[*lines, "Everything is as it was before that."])

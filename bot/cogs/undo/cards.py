"""Undo: what it will revert, and what it did."""

from collections.abc import Sequence

from bot.cogs.undo.plan import Plan
from bot.core.cards import notices, text
from bot.core.cards.card import Address, Card, Field
from bot.core.cards.text import escape
from rules import names
from rules.entry import Entry, Undone
from rules.model import Change

CONFIRM = "undo.confirm"


def question(planned: Plan, changes: Sequence[Change], signature: int | None) -> Card:
    """With no signature, the answer holds only while this is still the latest action."""
    asked, *later = planned.actions
    own = [_line(one) for one in planned.entries if one.number <= asked.last_entry]
    built = [_line(one) for one in planned.entries if one.number > asked.last_entry]
    more = f", and {names.count(len(later), 'later action')}" if later else ""
    card = Card(
        title=f"Undo this{more}?",
        lines=own,
        fields=[
            Field("These built on it, and go too", "\n".join(built)),
            Field("On the sheets", text.changes(changes)),
        ],
    )
    return notices.confirmation(card, Address(CONFIRM, asked.number).carrying(signature))


def undone(result: Undone) -> Card:
    lines = [f"~~{escape(summary)}~~" for summary in result.summaries]
    return Card(title=result.summary(), lines=[*lines, "It is as if that had never happened."])


def _line(entry: Entry) -> str:
    return f"`#{entry.number}` {escape(entry.summary)}"

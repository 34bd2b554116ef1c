"""Undo: what it will revert, and what it did."""

from collections.abc import Iterator

from bot.cogs.undo.plan import UndoPlan
from bot.cogs.undo.preview import Changes
from bot.core.cards import notices, text
from bot.core.cards.card import Address, Button, Card, Field
from bot.core.cards.text import escape
from rules import names
from rules.entry import Entry, Undone

CONFIRM = "undo.confirm"
ASK_ALL = "undo.ask_all"
CONFIRM_ALL = "undo.confirm_all"


def question(planned: UndoPlan, changes: Changes, signature: int | None) -> Card:
    """With no signature, the answer holds only while this is still the latest action."""
    asked, *later = planned.actions
    own = [_line(one) for one in planned.entries if one.number <= asked.last_entry]
    built = [_line(one) for one in planned.entries if one.number > asked.last_entry]
    more = f", and {names.count(len(later), 'later action')}" if later else ""
    heading = "These go too" if planned.all_since else "These built on it, and go too"
    if planned.others:
        own += ["", f"This leaves {names.count(planned.others, 'later action')} in place."]
    card = Card(
        title=f"Undo this{more}?",
        lines=own,
        fields=[
            Field(heading, "\n".join(built)),
            Field("What changes", "\n\n".join(_by_name(changes))),
        ],
    )
    confirm = Address(CONFIRM_ALL if planned.all_since else CONFIRM, asked.number)
    all_since = Button("Undo all since", Address(ASK_ALL, asked.number))
    return notices.confirmation(
        card, confirm.carrying(signature), all_since if planned.others else None
    )


def undone(result: Undone) -> Card:
    lines = [f"~~{escape(summary)}~~" for summary in result.summaries]
    return Card(title=result.summary(), lines=[*lines, "It is as if that had never happened."])


def _by_name(changes: Changes) -> Iterator[str]:
    for name, own in changes:
        yield "\n".join([f"**{escape(name)}**", *(f"- {text.change(one)}" for one in own)])


def _line(entry: Entry) -> str:
    return f"`#{entry.number}` {escape(entry.summary)}"

"""Pages of the history."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.core.cards import text
from bot.core.cards.card import Button, Card, Field, Menu, Option, Tone, to
from bot.core.cards.text import escape
from rules.entry import Entry

PAGE = "history.page"
OPEN = "history.open"

NOTE_SHOWN = 60


def page(
    entries: Sequence[Entry], filters: str, wanted: Sequence[object], *, newer: str, older: str
) -> Card:
    """`newer` and `older` are the arguments that fetch those pages, or empty if there are none."""
    card = Card(title="History", lines=[escape(filters)], fields=list(_scenes(entries)))
    if not entries:
        return card.but(lines=[*card.lines, "Nothing matches." if filters else "Nothing yet."])
    options = [Option(f"#{entry.number} {entry.summary}", str(entry.number)) for entry in entries]
    card = card.with_controls(Menu("Open an entry", to(OPEN), options))
    if not newer and not older:
        return card
    return card.with_controls(
        Button("◀ Newer", to(PAGE, None, *wanted, newer or "first"), disabled=not newer),
        Button("Older ▶", to(PAGE, None, *wanted, older or "last"), disabled=not older),
    )


def opened(entry: Entry, card: Card) -> Card:
    if entry.undone:
        card = card.but(title=f"{card.title} (undone)", tone=Tone.PLAIN)
    by = f" by {text.user(entry.actor)}" if entry.actor else ""
    return card.but(
        fields=[*card.fields, Field("Recorded", f"<t:{entry.at}:f>{by}")],
        private=True,
    )


def _scenes(entries: Sequence[Entry]) -> Iterator[Field]:
    for (chapter, scene), same in groupby(entries, lambda entry: (entry.chapter, entry.scene)):
        yield Field(f"Chapter {chapter}, scene {scene}", "\n".join(map(_line, same)))


def _line(entry: Entry) -> str:
    note = entry.result.note
    note = note if len(note) <= NOTE_SHOWN else note[:NOTE_SHOWN].rstrip() + "…"
    lock, comment = "🔒 " if entry.private else "", f" · “{escape(note)}”" if note else ""
    told = f"{escape(entry.summary)}{comment}"
    return f"`#{entry.number}` {lock}{f'~~{told}~~ (undone)' if entry.undone else told}"

"""Pages of the history."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.core.cards.card import Button, Card, Field, Menu, Option, Tone, to
from bot.core.cards.people import person
from bot.core.cards.text import escape
from bot.store.history import Filter
from rules import names
from rules.clock import Titles, heading
from rules.entry import Entry

PAGE = "history.page"
OPEN = "history.open"

NOTE_SHOWN = 60


def page(
    entries: Sequence[Entry], titles: Titles, wanted: Filter, who: str, *, newer: str, older: str
) -> Card:
    """`newer` and `older` are the cursors that fetch those pages, or empty if there are none."""
    only = filters(wanted, who)
    if not entries:
        return Card(title="History", lines=[only, "Nothing matches." if only else "Nothing yet."])
    options = [Option(f"#{entry.number} {entry.summary}", str(entry.number)) for entry in entries]
    menu = Menu("Open an entry", to(OPEN), options)
    card = Card(
        title="History", lines=[only], fields=list(_scenes(entries, titles)), controls=[menu]
    )
    if not newer and not older:
        return card
    query = wanted.character, wanted.topic, wanted.chapter
    return card.with_controls(
        Button("◀ Newer", to(PAGE, None, *query, newer or "first"), disabled=not newer),
        Button("Older ▶", to(PAGE, None, *query, older or "last"), disabled=not older),
    )


def filters(wanted: Filter, who: str = "") -> str:
    """`who` is the name of the filter's character."""
    parts = [
        escape(who),
        person(wanted.actor) if wanted.actor else "",
        wanted.topic or "",
        f"chapter {wanted.chapter}" if wanted.chapter else "",
    ]
    return f"Only: {', '.join(filter(None, parts))}" if any(parts) else ""


def opened(entry: Entry, card: Card) -> Card:
    if entry.undone:
        card = card.but(title=f"{card.title} (undone)", tone=Tone.PLAIN)
    by = f" by {person(entry.actor)}" if entry.actor else ""
    return card.but(
        fields=[*card.fields, Field("Recorded", f"<t:{entry.at}:f>{by}")],
        private=True,
    )


def _scenes(entries: Sequence[Entry], titles: Titles) -> Iterator[Field]:
    for (chapter, scene), same in groupby(entries, lambda entry: (entry.chapter, entry.scene)):
        yield Field(names.capitalised(heading(titles, chapter, scene)), "\n".join(map(_line, same)))


def _line(entry: Entry) -> str:
    told = escape(entry.summary)
    if note := entry.result.note:
        told += f" · “{escape(_opening_of(note))}”"
    if entry.undone:
        told = f"~~{told}~~ (undone)"
    lock = "🔒 " if entry.private else ""
    return f"`#{entry.number}` {lock}{told}"


def _opening_of(note: str) -> str:
    """It ends between words, where it has several."""
    if len(note) <= NOTE_SHOWN:
        return note
    return note[:NOTE_SHOWN].rsplit(" ", 1)[0] + "…"

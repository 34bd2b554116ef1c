"""Pages of the history."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.core.cards import text
from bot.core.cards.card import Address, Button, Card, Field, Menu, Option, Tone, to
from bot.core.cards.people import person
from bot.core.cards.symbols import LOCK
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
    return card.with_controls(
        Button("◀ Newer", _address(wanted, newer or "first"), disabled=not newer),
        Button("Older ▶", _address(wanted, older or "last"), disabled=not older),
    )


def _address(wanted: Filter, cursor: str) -> Address:
    """Its id says whether to hide bookkeeping, and a search follows the cursor.

    So the payload has the same parts as on the cards of earlier versions.
    """
    place = f"{cursor} {wanted.search}".strip()
    address = Address(PAGE, id=int(wanted.least_weight is not None))
    return address.carrying(wanted.character, wanted.topic, wanted.chapter, place)


def filters(wanted: Filter, who: str = "") -> str:
    """`who` is the name of the filter's character."""
    parts = [
        escape(who),
        person(wanted.actor) if wanted.actor else "",
        wanted.topic or "",
        f"chapter {wanted.chapter}" if wanted.chapter else "",
        text.quote(wanted.search),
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
        told += f" · “{escape(text.opening(note, NOTE_SHOWN))}”"
    if entry.undone:
        told = f"~~{told}~~ (undone)"
    lock = LOCK if entry.private else ""
    return f"`#{entry.number}` {lock}{told}"

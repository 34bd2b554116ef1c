"""The party, and what is waiting."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.core.cards import text
from bot.core.cards.card import Address, Button, Card, Field, Tone, to
from bot.core.cards.notices import Page
from bot.core.cards.text import escape
from bot.core.waiting import Party, Wait
from rules import names
from rules.model import Document

OPEN = "party.open"
PAGE = "party.page"

Item = tuple[Document, Wait]


def party(members: Sequence[Field], waits: Sequence[Field], page: Page[int]) -> Card:
    return Card(
        title=f"The party{page.suffix}",
        tone=Tone.WAITING if waits else Tone.PLAIN,
        lines=["" if members or page.number > 1 else "No player has a character yet."],
        fields=[*members, *waits],
        controls=page.buttons(lambda other: to(PAGE, None, other)),
    )


def nothing_waiting() -> Field:
    return Field("Waiting", "Nothing.")


def left_over(items: Sequence[Item], total: int) -> Card:
    more = total - len(items)
    rest = f", which has {more} more" if more else ""
    return Card(
        title=f"Still waiting: {names.count(total, 'thing')}",
        tone=Tone.WAITING,
        lines=[f"Deal with them now, or later from `/party`{rest}."],
        fields=by_whom(items),
        controls=[button(*item) for item in items],
        private=True,
    )


def by_whom(items: Sequence[Item]) -> list[Field]:
    lines: dict[str, list[str]] = {}
    for _, wait in items:
        lines.setdefault(on_whom(wait), []).append(_line(wait))
    return [Field(f"Waiting on {whom}", "\n".join(those)) for whom, those in lines.items()]


def on_whom(wait: Wait) -> str:
    awaited = (_name(one) if one.owner else "the GM" for one in wait.on)
    return names.listing(dict.fromkeys(awaited), "and") or "the GM"


def button(document: Document, wait: Wait, *, urgent: bool = True) -> Button:
    # It checks no revision, since it draws the card as things stand by then.
    address = Address(OPEN, document.id).carrying(wait.part, document.KIND)
    label = f"{_name(wait.whose)}: {wait.what}" if wait.whose else wait.what
    style = ButtonStyle.primary if urgent else ButtonStyle.secondary
    return Button(label[0].upper() + label[1:], address, style)


def fight_elsewhere(fight: Document) -> Card:
    where = "It has lost its channel." if fight.is_stranded else text.channel(fight.id)
    return Card(title="That fight is in another channel", lines=[where], private=True)


def _line(wait: Wait) -> str:
    lock = "🔒 " if wait.audience.private else ""
    if wait.whose is None or (wait.whose in wait.on and wait.whose.owner):
        return f"{lock}{escape(wait.what[0].upper() + wait.what[1:])}"
    return f"{lock}{escape(_name(wait.whose))}: {escape(wait.what)}"


def _name(party: Party) -> str:
    return party.name or "a player"

"""Questions, refusals and pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from discord import ButtonStyle

from bot.core.cards.card import Address, Button, Card, Tone, to
from bot.core.cards.text import escape

T = TypeVar("T")

DISMISS = "dismiss"


def note(title: str, *sentences: str, tone: Tone = Tone.PLAIN) -> Card:
    """A private word, in plain text."""
    return Card(title=title, lines=list(map(escape, sentences)), tone=tone, private=True)


def refusal(cause: str) -> Card:
    return note("Igor can't do that", cause, tone=Tone.DIRE).but(footer="Nothing was changed.")


def confirmation(
    question: Card, address: Address, other: Button | None = None, *, harmless: bool = False
) -> Card:
    """Confirm is red, unless nothing is lost or risked by it."""
    style = ButtonStyle.success if harmless else ButtonStyle.danger
    buttons = Button("Confirm", address, style), other, Button("Cancel", to(DISMISS))
    return question.but(tone=Tone.WAITING, private=True, controls=()).with_controls(*buttons)


def downloads(card: Card, files: dict[str, bytes]) -> list[Card]:
    """A private card for each file, since one message can hold only so much."""
    if len(files) > 1:
        advice = "It comes in parts: keep them all. Joined in order, they are one gzip file."
        card = card.but(lines=[*card.lines, advice])
    return [card.but(files={name: data}, private=True) for name, data in files.items()]


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    count: int

    @classmethod
    def of(cls, items: Sequence[T], number: int, size: int) -> "Page[T]":
        """A page number past the end gives the last page, since lists shrink."""
        count = max(1, -(-len(items) // size))
        number = min(max(number, 1), count)
        return cls(items[(number - 1) * size : number * size], number, count)

    @property
    def suffix(self) -> str:
        return f" (page {self.number} of {self.count})" if self.count > 1 else ""

    def buttons(self, address: Callable[[int], Address]) -> list[Button]:
        if self.count == 1:
            return []
        return [
            Button("◀ Page", address(self.number - 1), disabled=self.number == 1),
            Button("Page ▶", address(self.number + 1), disabled=self.number == self.count),
        ]


DONE_IN_SECRET = note("Done in secret", "The GM has the result.")

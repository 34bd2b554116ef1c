"""Many results of one action as one paged card, so that it never floods a channel."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.cards.card import Address, Button, Card, Field, Ping
from bot.core.cards.notices import Page
from bot.core.cards.text import escape, labelled

PAGE = "digest.page"

MOST_APART = 2
A_PAGE = 5
MOST_BUTTONS = 20
MOST_PINGED = 80
"""As many mentions as fit in a message."""


def gathered(cards: dict[int, Card]) -> list[Card]:
    """The cards are by their entries' numbers. Private ones are kept apart from the rest."""
    shown: list[Card] = []
    for private in (False, True):
        alike = {entry: card for entry, card in cards.items() if card.private == private}
        if len(alike) <= MOST_APART:
            shown += alike.values()
        else:
            whole = list(alike.values())
            card = page(whole, min(alike), max(alike), 1)
            card = card.but(private=private, ping=_one_ping(whole))
            shown.append(card.with_controls(*_buttons(whole)))
    return shown


def merged(cards: Sequence[Card], title: str) -> Card:
    """Return the cards as one, without pages or buttons."""
    if len(cards) == 1:
        return cards[0]
    return cards[-1].but(title=title, who="", lines=(), fields=list(map(_as_field, cards)))


def _one_ping(cards: Sequence[Card]) -> Ping | None:
    users = [user for card in cards if card.ping for user in card.ping.users]
    return Ping(users[:MOST_PINGED], "") if users else None


def _buttons(cards: Sequence[Card]) -> list[Button]:
    """Where several cards have some, each says whose it is. /party has any that do not fit."""
    found = [(card.who, one) for card in cards for one in card.controls if isinstance(one, Button)]
    is_mixed = len({who for who, _ in found}) > 1
    by_address = {
        one.address: replace(one, label=f"{one.label}: {who}") if is_mixed and who else one
        for who, one in found
    }
    return list(by_address.values())[:MOST_BUTTONS]


def _as_field(card: Card) -> Field:
    parts = (labelled(escape(field.name), field.text) for field in card.fields)
    heading = f"{card.who}: {card.title}" if card.who else card.title
    # An empty field would be left out, heading and all.
    return Field(heading, "\n".join(filter(None, [*card.lines, *parts])) or "\N{ZERO WIDTH SPACE}")


def page(cards: Sequence[Card], first_entry: int, last_entry: int, number: int) -> Card:
    shown = Page.of(cards, number, A_PAGE)
    return Card(
        title=f"What follows{shown.suffix}",
        tone=cards[0].tone,
        fields=list(map(_as_field, shown.items)),
        controls=shown.buttons(
            lambda other: Address(PAGE, first_entry, last_entry).carrying(other)
        ),
    )

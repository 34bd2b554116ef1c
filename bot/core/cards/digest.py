"""Many results of one action as one paged card, so that it never floods a channel."""

from collections.abc import Sequence

from bot.core.cards.card import Address, Card, Field
from bot.core.cards.notices import Page

PAGE = "digest.page"

MOST_APART = 2
A_PAGE = 5


def gathered(cards: dict[int, Card]) -> list[Card]:
    """The cards are by their entries' numbers. Private ones are kept apart from the rest."""
    shown: list[Card] = []
    for private in (False, True):
        alike = {entry: card for entry, card in cards.items() if card.private == private}
        if len(alike) <= MOST_APART:
            shown += alike.values()
        else:
            first, *_ = whole = list(alike.values())
            card = page(whole, min(alike), max(alike), 1)
            shown.append(card.but(private=private).with_controls(*first.controls))
    return shown


def page(cards: Sequence[Card], first_entry: int, last_entry: int, number: int) -> Card:
    shown = Page.of(cards, number, A_PAGE)
    return Card(
        title=f"What follows{shown.suffix}",
        tone=cards[0].tone,
        fields=[
            Field(f"{card.who}: {card.title}", "\n".join(filter(None, card.lines)))
            for card in shown.items
        ],
        controls=shown.buttons(
            lambda other: Address(PAGE, first_entry, last_entry).carrying(other)
        ),
    )

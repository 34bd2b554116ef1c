"""What is waiting, and on whom. /party lists it, and an undo reopens it.

A feature adds to it in two steps: its document says when it `is_waiting`, which the store
indexes, and one of its `waits` functions says what for. If that is a secret,
`core.direct_messages` then calls whoever must act.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.cards.card import Card
from bot.core.table import AnyTable
from rules.character import Character, Listed
from rules.model import Document
from rules.secrecy import Audience

ON_GM = "It waits for the GM, who will find it in `/party`."
"""For a private card, which can ping nobody."""

Party = Character[Any] | Listed


@dataclass(frozen=True)
class Wait:
    """Of the players in its audience, only those whom it concerns know of it, but for `gate`."""

    what: str
    """A few words of plain text, such as "theft to approve"."""
    card: Callable[[], Card] | None
    """Draws its live card. None for a fight, which has its board."""
    audience: Audience
    whose: Party | None = None
    on: Sequence[Party] = ()
    """Who must act next. With nobody, or with a hidden character, that is the GM."""
    gate: int | None = None
    """The channel in whose sight it began, if anyone who can see that may know of it."""
    part: int = 0
    """Tells apart the waits of one document."""

    def concerns(self, table: AnyTable) -> bool:
        """Whether the caller may open it."""
        cast = filter(None, [self.whose, *self.on])
        is_theirs = table.is_gm or any(map(table.may_act_for, cast))
        return is_theirs and self.audience.includes(table.user, is_gm=table.is_gm)

    @property
    def is_on_gm(self) -> bool:
        return not self.on or any(one.owner is None for one in self.on)

    def is_on_caller(self, table: AnyTable) -> bool:
        return (self.is_on_gm and table.is_gm) or any(table.user in one.players for one in self.on)

    def continues(self, earlier: "Wait") -> bool:
        """Whether it is that wait of the same document, and has passed to nobody new."""
        on, was_on = ({one.id for one in wait.on} for wait in (self, earlier))
        is_new_to_gm = self.is_on_gm and not earlier.is_on_gm
        return self.part == earlier.part and on <= was_on and not is_new_to_gm

    def live_card(self, table: AnyTable) -> Card | None:
        """It is posted openly only where its beginning could be seen, and it pings nobody."""
        if self.card is None:
            return None
        card = self.card()
        out_of_sight = self.gate is not None and self.gate not in table.open_channels
        private = bool(card.private) or self.audience.private or out_of_sight
        return card.but(private=private, ping=None)


async def of(table: AnyTable, document: Document) -> list[Wait]:
    listers = table.plugins.waits.get(type(document), ())
    return [wait for lister in listers for wait in await lister(document, table)]


async def known(table: AnyTable) -> list[tuple[Document, Wait]]:
    """All that is waiting in the campaign, as far as the caller may know."""
    gates = table.viewer.channels
    return [
        (document, wait)
        async for document in table.documents.waiting()
        for wait in await of(table, document)
        if wait.concerns(table) or (wait.gate in gates and not wait.audience.private)
    ]


async def reopened(table: AnyTable, documents: Iterable[Document]) -> list[Card]:
    """Fresh cards for documents that an undo has brought back."""
    waits = [wait for document in documents for wait in await of(table, document)]
    cards = (wait.live_card(table) for wait in waits if wait.concerns(table))
    return list(filter(None, cards))

"""What is waiting, and on whom: listing it, drawing its card, and answering a click on that.

A `Pending` document says all but how its card looks, so its feature lists `shown_by(draw)` among
its `waits`. Anything else that `is_waiting`, such as a battle, needs a function that makes `Wait`s.
"""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import wraps
from typing import Any, TypeVar

from discord.utils import maybe_coroutine

from bot.core.answers import InPlace
from bot.core.caller import C
from bot.core.cards import notices
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.plugin import Lister
from bot.core.table import AnyTable, Table
from rules import personal
from rules.character import Character, Listed
from rules.errors import RuleError
from rules.model import Document
from rules.pending import Pending
from rules.personal import Contains
from rules.secrecy import Audience

P = TypeVar("P", bound=Pending)

ON_GM = "It waits for the GM, who will find it in `/party`."
"""For a private card, which can ping nobody."""

Party = Character[Any] | Listed
Draw = Callable[[Any, Any, Any], Card | Awaitable[Card]]
"""Given a pending document, its cast and the table, its card. It may be a coroutine function."""


class Clicker(Enum):
    """Who in a pending document's audience may use one of its controls. A GM always may."""

    AWAITED = auto()
    INVOLVED = auto()
    """Those whom it waits for, and its cast."""
    ANYONE = auto()


@dataclass(frozen=True)
class Wait:
    """Only the players whom it concerns know of it, and those who can see `visible_in`."""

    what: str
    """A few words of plain text, such as "theft to approve"."""
    card: Callable[[], Card | Awaitable[Card]] | None
    """Draws its live card. None for a fight, which has its board."""
    audience: Audience
    whose: Party | None = None
    on: Sequence[Party] = ()
    """Who must act next. With nobody, or with a hidden character, that is the GM."""
    visible_in: int | None = None
    """The channel in whose sight it began, if anyone who can see that may know of it."""
    part: int = 0
    """Tells apart the waits of one document."""
    step: str = ""
    """Tells one turn from the next, where `what` does not."""

    def concerns(self, table: AnyTable) -> bool:
        """Whether the caller may open it."""
        cast = filter(None, [self.whose, *self.on])
        is_theirs = table.is_gm or any(map(table.may_act_for, cast))
        return is_theirs and self.audience.includes(table.user, is_gm=table.is_gm)

    @property
    def is_on_gm(self) -> bool:
        return not self.on or any(one.owner is None for one in self.on)

    @property
    def awaited_players(self) -> list[Party]:
        """Those whom it waits for who are players', and may know of it."""
        return [
            one for one in self.on if one.owner and self.audience.includes(one.owner, is_gm=False)
        ]

    def is_on_caller(self, table: AnyTable) -> bool:
        return (self.is_on_gm and table.is_gm) or any(table.user in one.players for one in self.on)

    def continues(self, earlier: "Wait") -> bool:
        """Whether it is that wait of the same document, and has passed to nobody new."""
        on, was_on = ({one.id for one in wait.on} for wait in (self, earlier))
        is_new_to_gm = self.is_on_gm and not earlier.is_on_gm
        return self.part == earlier.part and on <= was_on and not is_new_to_gm

    async def draw(self) -> Card:
        """Return its card, or a private note if a rule refuses to work that out."""
        try:
            return await maybe_coroutine(self.card) if self.card else Card(title=self.what)
        except RuleError as refusal:
            return notices.note(f"Stuck: {self.what}", str(refusal))

    async def live_card(self, table: AnyTable) -> Card:
        """Return its card, which pings nobody, and is open only in sight of where it began."""
        card = await self.draw()
        out_of_sight = self.visible_in is not None and self.visible_in not in table.open_channels
        private = bool(card.private) or self.audience.private or out_of_sight
        return card.but(private=private, ping=None)


def shown_by(draw: Draw) -> Lister:
    """Return the `waits` function for the pending documents that `draw`'s first parameter names."""

    @wraps(draw)
    async def waits(pending: Pending, table: AnyTable) -> list[Wait]:
        return await of_pending(table, pending, draw)

    return waits


async def of_pending(table: AnyTable, pending: Pending, draw: Draw) -> list[Wait]:
    """Return its one wait, if it has a card. Only drawing that runs any rule."""
    if not pending.has_card or (cast := await _cast(table, pending)) is None:
        return []

    async def card() -> Card:
        drawn: Card = await maybe_coroutine(draw, pending, cast, table)
        return drawn.but(shows=pending.key)

    involved = _involved(pending, cast)
    wait = Wait(
        what=pending.label(cast),
        card=card,
        audience=pending.audience(cast),
        whose=next(iter(involved), None),
        on=await _awaited(table, pending, involved),
        visible_in=pending.visible_in or None,
    )
    return [wait]


async def of(table: AnyTable, document: Document) -> list[Wait]:
    served = table.plugins.waits
    listers = dict.fromkeys(
        one for model in type(document).__mro__ for one in served.get(model, ())
    )
    return [wait for lister in listers for wait in await lister(document, table)]


async def card(table: AnyTable, pending: Pending) -> Card:
    """Return a stored pending document's card, as private as it has to be in this channel."""
    for wait in await of(table, pending):
        return await wait.live_card(table)
    raise StaleError


async def clicked(
    table: Table[C, Any], model: type[P], click: Click, by: Clicker = Clicker.AWAITED
) -> tuple[P, list[C]]:
    """Return the pending document behind a control, and its cast, if the caller may use it.

    A control that several people press at once is made without a revision, and none is checked.
    """
    pending = await table.documents.get(model, click.id)
    if pending is None or click.revision not in {0, pending.revision}:
        raise StaleError
    if (cast := await _cast(table, pending)) is None:
        raise StaleError
    if not pending.audience(cast).includes(table.user, is_gm=table.is_gm):
        raise StaleError
    if by is Clicker.ANYONE:
        return pending, cast
    involved = _involved(pending, cast)
    allowed = await _awaited(table, pending, involved)
    _require_one_of(table, [*allowed, *involved] if by is Clicker.INVOLVED else allowed)
    if pending.CAN_TURN_SECRET and is_out_of_sight(table, pending):
        pending = pending.but(secret=True)
    return pending, cast


def is_out_of_sight(table: AnyTable, pending: Pending) -> bool:
    """Whether some who can see this channel could not see where it began."""
    return bool(pending.visible_in) and pending.visible_in not in table.open_channels


async def cancel(table: AnyTable, model: type[Pending], click: Click) -> InPlace:
    """Cancel the pending document behind a button, for anyone who is involved in it."""
    pending, cast = await clicked(table, model, click, Clicker.INVOLVED)
    return InPlace(*await table.apply(pending.cancel(cast)))


async def known(table: AnyTable) -> list[tuple[Document, Wait]]:
    """All that is waiting in the campaign, as far as the caller may know."""
    channels = table.viewer.channels
    return [
        (document, wait)
        async for document in table.documents.waiting()
        for wait in await of(table, document)
        if wait.concerns(table) or (wait.visible_in in channels and not wait.audience.private)
    ]


async def reopened(table: AnyTable, documents: Iterable[Document]) -> list[Card]:
    """Return fresh cards for documents that an undo has brought back."""
    waits = [wait for document in documents for wait in await of(table, document)]
    return [await wait.live_card(table) for wait in waits if wait.card and wait.concerns(table)]


async def _cast(table: AnyTable, pending: Pending) -> list[Any] | None:
    """Return None if one of them has just been deleted, and it is about to follow."""
    cast = await table.documents.several_at(needed := pending.needs())
    if len(cast) < len(needed):
        return None
    return [one.as_known() if isinstance(one, Character) else one for one in cast]


def _involved(pending: Pending, cast: Sequence[Party]) -> Sequence[Party]:
    """Return its cast. Someone who began it without a character stands in as character 0."""
    owners = personal.held(pending, Contains.OWNER).values()
    return cast or [Listed(0, "", user) for user in owners]


async def _awaited(table: AnyTable, pending: Pending, involved: Sequence[Party]) -> list[Party]:
    ids = set(pending.waits_for())
    known = involved or await table.documents.roster(only_players=True)
    return list({one.id: one for one in known if one.id in ids}.values())


def _require_one_of(table: AnyTable, allowed: Sequence[Party]) -> None:
    if not allowed:
        table.require_gm()
    elif not any(map(table.may_act_for, allowed)):
        name = allowed[0].name if allowed[0].owner else ""
        raise RuleError(f"{name or 'That'} is not yours. Ask their player or the GM.")

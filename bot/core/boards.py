"""Live boards: one message a channel, redrawn from the stored state after every change to it.

A game's plugin draws its board. A cog calls `post` to bring the board to the foot of the
channel, and `redraw` to answer a click on it. Any other change reaches it without being asked.
"""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord import Interaction

from bot.core.cards import notices
from bot.core.cards.card import Card, Ping
from bot.core.client import Igor
from bot.core.deleted_channels import UNKNOWN_CHANNEL, DeletedChannels
from bot.core.discord_errors import NOT_DELIVERED, retrying
from bot.core.errors import why_refused
from bot.core.exchange import Exchange, reply, together, update
from bot.store import campaigns, live_cards
from bot.store.documents import Documents
from bot.store.live_cards import BOARD, LiveCard

log = logging.getLogger(__name__)

_DRAWING: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def post(interaction: Interaction, ping: Ping | None = None) -> None:
    """Post this channel's board anew, and take the old one down."""
    async with _board(interaction, interaction.channel_id or 0) as board:
        await board.post(ping)


async def redraw(interaction: Interaction, ping: Ping | None = None) -> None:
    """Answer a click on the board by changing it in place. Anything else posts it anew."""
    async with _board(interaction, interaction.channel_id or 0) as board:
        clicked = interaction.message and interaction.message.id == board.message
        if board.card and clicked and not Exchange.of(interaction).has_posted:
            board.call_off_refresh()
            await update(interaction, board.card.but(ping=ping))
            board.mark_drawn()
        else:
            await board.post(ping)


def refresh(interaction: Interaction, channels: Iterable[int]) -> None:
    """Have those of these boards that are out of date edited alongside the answer."""
    for channel in channels:
        Exchange.of(interaction).alongside[channel] = partial(_refresh, interaction, channel)


async def _refresh(interaction: Interaction, channel: int) -> None:
    async with _board(interaction, channel) as board:
        if await board.edit_in_place():
            return
    # A board that is posted anew goes below the answer, which may itself be that board.
    await Exchange.of(interaction).answered.wait()
    async with _board(interaction, channel) as now:
        if now.message == board.message:
            await now.post()
            if board.refusal:
                await reply(interaction, notices.note("The board was posted anew", board.refusal))


def drawing(id_: int) -> asyncio.Lock:
    """Return the lock to hold while reading and redrawing, so that no edit lands out of order.

    A board goes by its channel's id, and any other card by its message's.
    """
    return _DRAWING.setdefault(id_, asyncio.Lock())


def posted(interaction: Interaction, live: LiveCard) -> discord.PartialMessage:
    # Through the channel, because the token that posted it lasts only 15 minutes.
    channel = interaction.client.get_partial_messageable(live.channel)
    return channel.get_partial_message(live.message)


async def edit(interaction: Interaction, live: LiveCard, card: Card) -> None:
    message = partial(Exchange.of(interaction).message, card, "attachments")
    await retrying(lambda: posted(interaction, live).edit(content=None, **message()))


@dataclass
class _Board:
    interaction: Interaction
    channel: int
    message: int | None
    card: Card | None
    refusal: str | None = None
    """Why Discord would not edit it, if the people in the server can mend that."""

    async def post(self, ping: Ping | None = None) -> None:
        # Until there is a first response, the old board may be the clicked message that it needs.
        if Exchange.of(self.interaction).has_answered:
            await together(self._put_up(ping), self._take_down())
        # A second delivery of a command is answered by the message of its first.
        elif await self._put_up(ping) != self.message:
            await self._take_down()

    async def _put_up(self, ping: Ping | None) -> int | None:
        exchange = Exchange.of(self.interaction)
        # If this fails, the next action must not take the old board for current.
        self._bot.drawn_boards.pop(self.channel, None)
        new = await exchange.send(self.card.but(ping=ping)) if self.card else None
        async with self._bot.store.transaction(self.interaction.guild_id or 0, write=True) as db:
            if self.message:
                await live_cards.remove(db, exchange.campaign, [self._row(self.message)])
            if new:
                await live_cards.add(db, exchange.campaign, self._row(new))
        self.mark_drawn()
        self.call_off_refresh()
        return new

    async def _take_down(self) -> None:
        if self.message:
            # A board that cannot be deleted does no harm, as its buttons are stale.
            with contextlib.suppress(*NOT_DELIVERED):
                await posted(self.interaction, self._row(self.message)).delete()

    async def edit_in_place(self) -> bool:
        """Edit it if it is out of date. Return False if it has to be posted or taken down."""
        here = self.channel == self.interaction.channel_id
        if self.card is None or self.message is None:
            return not (self.message or (here and self.card))
        if self._bot.drawn_boards.get(self.channel) == self.card:
            return True
        try:
            await edit(self.interaction, self._row(self.message), self.card)
        except discord.HTTPException as error:
            log.info("Could not edit the board in channel %s: %s", self.channel, error)
            if error.code == UNKNOWN_CHANNEL:
                DeletedChannels.of(self.interaction).suspect(self.interaction.guild_id or 0)
            self.refusal = why_refused(error, self.interaction)
            return not here
        self.mark_drawn()
        return True

    def call_off_refresh(self) -> None:
        """The answer is this board, so it need not be drawn a second time."""
        Exchange.of(self.interaction).alongside.pop(self.channel, None)

    def mark_drawn(self) -> None:
        self._bot.drawn_boards.pop(self.channel, None)
        if self.card:
            self._bot.drawn_boards[self.channel] = self.card

    @property
    def _bot(self) -> Igor:
        return Igor.of(self.interaction)

    def _row(self, message: int) -> LiveCard:
        return LiveCard((BOARD, self.channel), self.channel, message)


@asynccontextmanager
async def _board(interaction: Interaction, channel: int) -> AsyncIterator[_Board]:
    """Draw a channel's board from the newest state."""
    id_, bot = Exchange.of(interaction).campaign, Igor.of(interaction)
    async with drawing(channel):
        async with bot.store.transaction(interaction.guild_id or 0, write=False) as db:
            campaign, card = await campaigns.get(db, id_), None
            if campaign and (draw := bot.plugins.games[campaign.system].board):
                documents = Documents(db, campaign, [channel])
                card = await draw(documents, campaign, channel)
            live = await live_cards.board(db, id_, channel)
        if campaign and card:
            card = card.but(private=False, footer=card.footer or campaign.name)
        yield _Board(interaction, channel, live.message if live else None, card or None)

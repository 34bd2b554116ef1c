"""Keeps posted cards current: boards, and every open copy of a pending document's card.

A card says which document it `shows`. After an action changes that document, each copy but the
clicked one is redrawn, or if there is nothing left to show there, says where to look.
"""

import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial

from discord import Interaction
from discord.utils import MISSING

from bot.core import boards, places, waiting
from bot.core.cards import people
from bot.core.cards.card import Card
from bot.core.client import Igor
from bot.core.discord_errors import NOT_DELIVERED, retrying
from bot.core.exchange import Exchange
from bot.core.table import AnyTable
from bot.core.waiting import Wait
from bot.store import live_cards
from bot.store.live_cards import BOARD, LiveCard
from rules.model import Key
from rules.pending import Pending

log = logging.getLogger(__name__)

OUT_OF_DATE = "This card is out of date. `/party` shows what waits, and `/history show` the rest."
"""The same whether it ended or went on in secret."""

OpenTable = Callable[[], AbstractAsyncContextManager[AnyTable]]


async def prepare(table: AnyTable, reopen: OpenTable) -> None:
    """Arrange for the cards that this action outdates to be redrawn."""
    interaction, campaign = table.interaction, table.campaign.id
    exchange = Exchange.of(interaction)
    exchange.on_live_card = partial(_remember, interaction, campaign)
    if not table.documents.changed:
        return
    found = await live_cards.find(table.db, campaign, table.documents.old_bodies)
    channels = [one.channel for one in found if one.shows[0] == BOARD]
    boards.refresh(interaction, channels)

    copies = [one for one in found if one.shows[0] != BOARD]
    clicked = interaction.message and interaction.message.id
    exchange.afterwards += [
        partial(_refresh, one, reopen) for one in copies if one.message != clicked
    ]
    if ended := [one for one in copies if not await _is_waiting(table, one.shows)]:
        await live_cards.remove(table.db, campaign, ended)


async def _is_waiting(table: AnyTable, key: Key) -> bool:
    document = await table.documents.at(key)
    return document is not None and document.is_waiting


async def _remember(interaction: Interaction, campaign: int, shows: Key, message: int) -> None:
    store = Igor.of(interaction).store
    async with store.transaction(interaction.guild_id or 0, write=True) as db:
        await live_cards.add(db, campaign, LiveCard(shows, interaction.channel_id or 0, message))


async def _refresh(live: LiveCard, reopen: OpenTable) -> None:
    async with boards.drawing(live.message):
        async with reopen() as table:
            document = await table.documents.at(live.shows)
            is_live = isinstance(document, Pending) and document.has_card
            waits = await waiting.of(table, document) if document and is_live else []
            card = await _open_card(table, waits, live.channel)
        interaction = table.interaction
        try:
            if card:
                card = await people.named(card, interaction, table.campaign.id)
                await boards.edit(interaction, live, card)
            else:
                message = boards.posted(interaction, live)
                # With no wait to list, its buttons may still serve the GM's own characters.
                view = MISSING if is_live and not waits else None
                await retrying(lambda: message.edit(content=OUT_OF_DATE, view=view))
        except NOT_DELIVERED as error:
            # A copy that cannot be edited does no harm, as its buttons are stale.
            log.info("Could not edit a card in channel %s: %s", live.channel, error)


async def _open_card(table: AnyTable, waits: Sequence[Wait], channel: int) -> Card | None:
    """Return the card, if everyone in that channel may see it."""
    in_sight = {table.visibility_of(channel), *places.open_to_all(table.interaction)}
    for wait in waits:
        if not wait.audience.private and (wait.visible_in is None or wait.visible_in in in_sight):
            card = await wait.draw()
            return (
                None if card.private else card.but(private=False, footer=table.footer_in(channel))
            )
    return None

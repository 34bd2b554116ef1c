"""The reply path. An Exchange answers one interaction, in time and with the right privacy."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import Interaction, InteractionType

from bot.cards import render, text
from bot.cards.card import Card, Form, Ping
from rules.errors import RuleError

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5


class Exchange:
    def __init__(self, interaction: Interaction, *, private: bool) -> None:
        self.interaction = interaction
        self.private = private
        self.campaign = 0
        self.footer = ""
        self.committed = False
        self.has_posted = False
        self.afterwards: list[Callable[[], Awaitable[None]]] = []
        """What to do once the handler has answered."""
        self._thinking_privately: bool | None = None
        self._answering = asyncio.Lock()
        self._timer = asyncio.create_task(self._defer_when_slow())
        interaction.extras["exchange"] = self

    @staticmethod
    def of(interaction: Interaction) -> "Exchange":
        exchange: Exchange = interaction.extras["exchange"]
        return exchange

    def stop_timer(self) -> None:
        self._timer.cancel()

    def is_private(self, card: Card) -> bool:
        return self.private if card.private is None else card.private

    async def send(self, card: Card) -> int | None:
        """Post a new message, and return its id."""
        interaction, private = self.interaction, self.is_private(card)
        message = self.message(card, "files")
        message["ephemeral"] = private
        if card.ping and not private:
            message |= _mention(card.ping)
        self.has_posted = True
        async with self._answering:
            if not interaction.response.is_done():
                return (await interaction.response.send_message(**message)).message_id
            thinking, self._thinking_privately = self._thinking_privately, None
            if thinking not in {None, private}:
                # The first follow-up would take the deferred reply's place, and its privacy.
                await interaction.edit_original_response(
                    content="Igor answered privately." if private else "Done."
                )
            sent: discord.Message = await interaction.followup.send(**message, wait=True)
            return sent.id

    async def edit(self, **message: Any) -> None:
        """Change the message that was clicked."""
        async with self._answering:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**message)
            else:
                await self.interaction.response.edit_message(**message)

    async def show(self, form: Form) -> None:
        async with self._answering:
            if self.interaction.response.is_done():
                raise RuleError("Igor was too busy to open the form in time. Try again.")
            await self.interaction.response.send_modal(render.modal(form, self.campaign))

    def message(self, card: Card, files_as: str) -> dict[str, Any]:
        """Keyword arguments for discord.py, which calls files attachments in an edit."""
        embed, files = render.embed_and_files(card.but(footer=card.footer or self.footer))
        return {"embed": embed, "view": render.view(card.controls, self.campaign), files_as: files}

    async def _defer_when_slow(self) -> None:
        await asyncio.sleep(DEFER_AFTER)
        interaction = self.interaction
        async with self._answering:
            if interaction.response.is_done():
                return
            # A click is acknowledged silently, which leaves the privacy of its answer open.
            thinking = interaction.type is InteractionType.application_command or (
                interaction.message is None
            )
            private = self.private
            try:
                await interaction.response.defer(thinking=thinking, ephemeral=private)
            except discord.HTTPException as error:
                log.warning("Could not defer interaction %s: %s", interaction.id, error)
            else:
                self._thinking_privately = private if thinking else None


async def reply(interaction: Interaction, *cards: Card | None) -> None:
    """Post each card as a message of its own."""
    for card in filter(None, cards):
        await Exchange.of(interaction).send(card)


async def update(interaction: Interaction, card: Card, *more: Card | None) -> None:
    """Put the card in place of the one that was clicked, then post any others.

    A message cannot change its privacy. Where the two differ the card is posted anew, and a
    private question that it answers is closed.
    """
    exchange, clicked = Exchange.of(interaction), interaction.message
    if clicked is None:
        await exchange.send(card)
    elif exchange.is_private(card) == clicked.flags.ephemeral:
        await exchange.edit(content=None, **exchange.message(card, "attachments"))
        if card.ping and not clicked.flags.ephemeral:
            # An edit notifies nobody.
            await interaction.followup.send(**_mention(card.ping))
    else:
        if clicked.flags.ephemeral:
            await exchange.edit(content="Done.", embed=None, view=None, attachments=[])
        await exchange.send(card)
    await reply(interaction, *more)


async def ask(interaction: Interaction, form: Form) -> None:
    await Exchange.of(interaction).show(form)


def _mention(ping: Ping) -> dict[str, Any]:
    users = [discord.Object(id_) for id_ in ping.users]
    return {
        "content": " ".join([*map(text.user, ping.users), text.escape(ping.text)]),
        "allowed_mentions": discord.AllowedMentions(users=users, roles=False, everyone=False),
    }

"""The error path. Every failure of a command, button or form ends here."""

import logging
from typing import Any

import discord
from discord import Interaction

from bot.core import access, refused_forms, unclear_options
from bot.core.cards import notices
from bot.core.cards.card import Card, Tone
from bot.core.discord_errors import (
    BLOCKED_CONTENT,
    CLOSED_THREADS,
    CONNECTION_LOST,
    NOT_DELIVERED,
    NOT_PERMITTED,
)
from bot.core.exchange import Exchange
from bot.store.errors import StorageError
from rules.errors import RuleError

log = logging.getLogger(__name__)

_REFUSALS = CLOSED_THREADS | BLOCKED_CONTENT


class RedeliveredError(Exception):
    """Discord sent an interaction again. Its first delivery does the answering."""


async def report(interaction: Interaction, error: Exception) -> None:
    try:
        await _tell(interaction, error)
    except NOT_DELIVERED as failure:
        log.warning("Could not answer interaction %s: %s", interaction.id, failure)


def why_refused(error: discord.HTTPException, interaction: Interaction) -> str | None:
    """The cause and the fix, if it is something that the people in the server can mend."""
    if error.code not in NOT_PERMITTED:
        return _REFUSALS.get(error.code)
    if access.lacks_bot(interaction):
        return "Igor's bot is not in this server. Add it with the invite link from Igor's host."
    return f"Igor lacks a permission here. {access.how_to_grant(interaction.app_permissions)}"


async def _tell(interaction: Interaction, error: Exception) -> None:
    exchange = Exchange.of(interaction)
    if card := _explain(error, interaction, committed=exchange.committed):
        try:
            await refused_forms.send(card, error, interaction)
        except discord.HTTPException as refusal:
            if refusal.code not in BLOCKED_CONTENT:
                raise
            # The card repeated the words that were blocked, so this one holds none of the user's.
            exchange.footer = ""
            await exchange.send(
                _failure(BLOCKED_CONTENT[refusal.code], committed=exchange.committed)
            )


def _explain(error: Exception, interaction: Interaction[Any], *, committed: bool) -> Card | None:
    """In order: duplicates, refusals, the disk, Discord, and last our own bugs."""
    match error:
        case RedeliveredError():
            return None
        case RuleError() if not committed:
            card = unclear_options.with_buttons(notices.refusal(str(error)), error, interaction)
            return card.with_controls(interaction.client.plugins.remedy_for(error))
        case StorageError():
            log.error("Storage failed in guild %s: %s", interaction.guild_id, error.for_host)
            cause = str(error)
        case discord.HTTPException():
            log.warning("Discord refused a request: %s", error)
            cause = why_refused(error, interaction) or "Discord would not take Igor's request."
        case _ if isinstance(error, CONNECTION_LOST):
            log.warning("Could not reach Discord: %s", error)
            cause = "Igor could not reach Discord for a moment."
        case _:
            log.error("Unexpected error", exc_info=error)
            cause = "Something went wrong inside Igor. The details are in its host's log."
    return _failure(cause, committed=committed)


def _failure(cause: str, *, committed: bool) -> Card:
    if committed:
        saved = "It did happen, so don't repeat it: /history show has the result."
        return notices.note("Done, but not shown", cause, saved, tone=Tone.BAD)
    return notices.refusal(cause)

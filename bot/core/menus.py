"""Puts a menu back as it was drawn, after a pick.

Discord shows a pick until the menu's message is edited, and sends nothing if it is picked again.
The edits here change nothing, so they cannot overwrite a newer drawing of the same message.
"""

import logging
from collections.abc import Mapping
from typing import Any

import aiohttp
import discord
from discord import ComponentType, Interaction, InteractionResponseType

log = logging.getLogger(__name__)


async def unpick_first(interaction: Interaction) -> None:
    """Before a new message: spend the first response on a menu that the channel cannot reach."""
    menu = _picked_from(interaction)
    if menu and not interaction.response.is_done() and not _in_reach(interaction, menu):
        await interaction.response.edit_message()


async def unpick(interaction: Interaction) -> None:
    """After any answer: edit the menu's message, unless the answer was such an edit."""
    menu, answer = _picked_from(interaction), interaction.response.type
    if menu is None or answer is InteractionResponseType.message_update:
        return
    try:
        if answer is InteractionResponseType.deferred_message_update:
            await interaction.edit_original_response()
        elif _in_reach(interaction, menu):
            await menu.edit()
        else:
            await interaction.followup.edit_message(menu.id)
    except (discord.HTTPException, aiohttp.ClientError, ConnectionError) as error:
        # Usually the answer has taken the message down.
        log.debug("Could not reset the menu in message %s: %s", menu.id, error)


def _picked_from(interaction: Interaction) -> discord.Message | None:
    data: Mapping[str, Any] = interaction.data or {}
    return interaction.message if data.get("component_type") == ComponentType.select.value else None


def _in_reach(interaction: Interaction, message: discord.Message) -> bool:
    return interaction.app_permissions.view_channel and not message.flags.ephemeral

"""Puts a menu back as it was drawn, after a pick.

Discord shows a pick until the menu's message is edited, and sends nothing if it is picked again.
The edits here change nothing, so they cannot overwrite a newer drawing of the same message.
"""

import logging
from collections.abc import Mapping
from typing import Any

import discord
from discord import ComponentType, Interaction, InteractionResponseType

from bot.core.discord_errors import NOT_DELIVERED

log = logging.getLogger(__name__)


def needs_first_response(interaction: Interaction) -> bool:
    """Whether the pick was from a menu that cannot be edited through its channel."""
    menu = _picked_from(interaction)
    return menu is not None and not _in_reach(interaction, menu)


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
    except NOT_DELIVERED as error:
        # Usually the answer has taken the message down.
        log.debug("Could not reset the menu in message %s: %s", menu.id, error)


def _picked_from(interaction: Interaction) -> discord.Message | None:
    data: Mapping[str, Any] = interaction.data or {}
    return interaction.message if data.get("component_type") == ComponentType.select.value else None


def _in_reach(interaction: Interaction, message: discord.Message) -> bool:
    return interaction.app_permissions.view_channel and not message.flags.ephemeral

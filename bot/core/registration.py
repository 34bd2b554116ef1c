"""Registering the commands, to suit how the application is set up in Discord's portal."""

import logging
from typing import Any

import discord
from discord import app_commands

log = logging.getLogger(__name__)


class RegistrationError(Exception):
    """Igor could not answer commands. The message tells the host why, and what to do."""


def portal_page(application: int, page: str) -> str:
    return f"https://discord.com/developers/applications/{application}/{page}"


def suit(tree: app_commands.CommandTree[Any], application: discord.AppInfo) -> None:
    """Refuse a setting that would leave Igor deaf, and say what the others rule out."""
    installation = portal_page(application.id, "installation")
    if application.interactions_endpoint_url:
        raise RegistrationError(
            "This application has an Interactions Endpoint URL, so Discord would send every "
            "command there and none to Igor. Clear it at "
            f"{portal_page(application.id, 'information')}"
        )
    if application.user_integration_config is None:
        log.info(
            "User Install is off, so /roll and /odds work only in servers that Igor is in. "
            "To use them anywhere, turn it on at %s and restart Igor.",
            installation,
        )
        _keep_to_servers(tree)
    elif application.guild_integration_config is None:
        raise RegistrationError(
            f"Guild Install is off, so Igor cannot join a server. Turn it on at {installation}"
        )
    if application.bot_require_code_grant:
        log.warning(
            "The invite link will not work until you turn off Requires OAuth2 Code Grant at %s",
            portal_page(application.id, "bot"),
        )


async def register(tree: app_commands.CommandTree[Any]) -> None:
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if error.status not in {400, 403}:
            raise
        raise RegistrationError(
            f"Discord refused Igor's commands. It said:\n{error}\n"
            "If that names a setting, change it in the Developer Portal. If not, update Igor."
        ) from error


def _keep_to_servers(tree: app_commands.CommandTree[Any]) -> None:
    """Discord refuses the whole list if one command offers an install that is turned off."""
    for command in tree.get_commands():
        command.allowed_installs = None

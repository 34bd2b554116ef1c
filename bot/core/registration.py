"""Registering the commands, to suit how the application is set up in Discord's portal."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands

from bot.core.discord_errors import CONNECTION_LOST

log = logging.getLogger(__name__)

FIRST_RETRY_AFTER = 2.0
LONGEST_RETRY_AFTER = 600.0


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
    if _own_link_omits_bot(application):
        log.warning(
            "Discord's own install link (Add App) adds Igor's commands without its bot, and GM "
            "roles and live boards need the bot. Use the invite link below, or add the bot scope "
            "under Default Install Settings at %s",
            installation,
        )
    if application.bot_require_code_grant:
        log.warning(
            "The invite link will not work until you turn off Requires OAuth2 Code Grant at %s",
            portal_page(application.id, "bot"),
        )


async def register(tree: app_commands.CommandTree[Any]) -> bool:
    """Return False if Discord is in trouble, so that it is worth trying again."""
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if error.status in {400, 403}:
            raise RegistrationError(
                f"Discord refused Igor's commands. It said:\n{error}\n"
                "If that names a setting, change it in the Developer Portal. If not, update Igor."
            ) from error
        if error.status != 429 and error.status < 500:
            raise
        cause = f"error {error.status}"
    except (*CONNECTION_LOST, TimeoutError) as error:
        cause = str(error) or "no answer"
    else:
        return True
    log.warning(
        "Could not register the commands (%s). Igor will try again, and meanwhile answers "
        "those that Discord already has.",
        cause,
    )
    return False


async def keep_trying(tree: app_commands.CommandTree[Any]) -> None:
    """Register the commands while Igor plays, waiting twice as long after each failure."""
    delay = FIRST_RETRY_AFTER
    try:
        while True:
            await asyncio.sleep(delay)
            if await register(tree):
                log.info("The commands are registered.")
                return
            delay = min(delay * 2, LONGEST_RETRY_AFTER)
    except (RegistrationError, discord.HTTPException) as error:
        log.error("Gave up registering the commands until the next start. %s", error)


def _own_link_omits_bot(application: discord.AppInfo) -> bool:
    config = application.guild_integration_config
    if config is None or application.custom_install_url:
        return False
    return not (config.oauth2_install_params and "bot" in config.oauth2_install_params.scopes)


def _keep_to_servers(tree: app_commands.CommandTree[Any]) -> None:
    """Discord refuses the whole list if one command offers an install that is turned off."""
    for command in tree.get_commands():
        command.allowed_installs = None

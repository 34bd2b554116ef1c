"""Which servers have really removed Igor. Any sign of life keeps a server's data."""

import asyncio
import sys
from collections.abc import Awaitable, Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord
from discord import app_commands

from bot.hosting.diagnosis import exiting_with_the_cause
from bot.hosting.settings import Settings, require_token
from bot.store import departures
from bot.store.departures import Departure

NO_ACCESS = {10004, 50001}
"""Unknown Guild, and Missing Access."""
IDLE_BEFORE_PURGE = timedelta(days=30)
"""For a server whose removal Igor did not see, which may be playing without the bot."""


def confirmed(settings: Settings) -> list[Departure]:
    """The noted departures that both the server's file and Discord bear out."""
    folder = settings.data_dir
    idle = [departure for departure in departures.noted(folder) if _is_idle(folder, departure)]
    if not idle:
        return []
    if not settings.token.get_secret_value():
        sys.exit("Set DISCORD_TOKEN, so that Igor can ask Discord if these servers came back.")
    with exiting_with_the_cause():
        gone = ask_discord(require_token(settings), [departure.guild for departure in idle])
    return [departure for departure in idle if departure.guild in gone]


def ask_discord(token: str, guilds: Iterable[int]) -> set[int]:
    """Those that have neither the bot nor its commands."""

    async def ask() -> set[int]:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            tree = app_commands.CommandTree(client)
            joined = {guild.id async for guild in client.fetch_guilds(limit=None)}
            return {guild for guild in guilds if await _is_gone(tree, guild, joined)}

    return asyncio.run(ask())


def report_kept(guild: int, reason: str) -> None:
    print(f"Server {guild} {reason}, so its data is kept.")


def _is_idle(folder: Path, departure: Departure) -> bool:
    guild = departure.guild
    played = departures.last_played(folder, guild)
    if played is None:
        return True
    if played > departure.noticed:
        report_kept(guild, "has played since it seemed to leave")
        departures.unmark(folder, guild)
        return False
    if not departure.was_seen and datetime.now(UTC) - played < IDLE_BEFORE_PURGE:
        days = IDLE_BEFORE_PURGE.days
        report_kept(guild, f"played in the last {days} days and was not seen to remove Igor")
        return False
    return True


async def _is_gone(tree: app_commands.CommandTree, guild: int, joined: set[int]) -> bool:
    try:
        # Discord has been known to call a guild unknown while the bot is in it.
        if guild in joined or await _is_allowed(tree.client.fetch_guild(guild, with_counts=False)):
            report_kept(guild, "has added Igor again")
        elif await _is_allowed(tree.fetch_commands(guild=discord.Object(guild))):
            report_kept(guild, "still has Igor's commands, without its bot")
        else:
            return True
    except discord.DiscordServerError:
        report_kept(guild, "is unavailable at the moment")
    return False


async def _is_allowed(request: Awaitable[object]) -> bool:
    try:
        await request
    except discord.HTTPException as error:
        if error.code in NO_ACCESS:
            return False
        raise
    return True

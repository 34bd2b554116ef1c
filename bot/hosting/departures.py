"""Which servers have really removed Igor. One may have added it again while it was not running."""

import asyncio
import sys
from collections.abc import Iterable

import discord

from bot.hosting.diagnosis import exiting_with_the_cause
from bot.hosting.settings import Settings, require_token

NOT_A_MEMBER = {10004, 50001}
"""Unknown Guild, and Missing Access."""


def confirmed(noted: dict[int, str], settings: Settings) -> dict[int, str]:
    """Those of the noted departures that Discord bears out."""
    if not noted:
        return {}
    if not settings.token.get_secret_value():
        sys.exit("Set DISCORD_TOKEN, so that Igor can ask Discord if these servers came back.")
    with exiting_with_the_cause():
        gone = ask_discord(require_token(settings), noted)
    return {guild: day for guild, day in noted.items() if guild in gone}


def ask_discord(token: str, guilds: Iterable[int]) -> set[int]:
    async def ask() -> set[int]:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            return {guild for guild in guilds if await _is_gone(client, guild)}

    return asyncio.run(ask())


async def _is_gone(client: discord.Client, guild: int) -> bool:
    try:
        await client.fetch_guild(guild, with_counts=False)
    except discord.DiscordServerError:
        print(f"Server {guild} is unavailable at the moment, so its data is kept.")
    except discord.HTTPException as error:
        if error.code in NOT_A_MEMBER:
            return True
        raise
    else:
        print(f"Server {guild} has added Igor again, so its data is kept.")
    return False

"""Finds a guild's deleted channels before its next command, and lets go of what they held.

An event only prompts a new look, since Discord sends none while Igor is away, nor for every
thread. A channel counts as deleted only when Discord says that it is unknown: one that is hidden
from Igor, or an archived thread, is still there.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Iterable

import aiohttp
import discord
from discord import Interaction
from discord.ext.commands import Cog

from bot.core.client import Igor
from bot.store import channels

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL = 10003
LOOK_AGAIN_AFTER = 300.0


class DeletedChannels(Cog):
    def __init__(self) -> None:
        self._looked_at: dict[int, float] = {}
        self._looking: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    @classmethod
    def of(cls, interaction: Interaction) -> "DeletedChannels":
        cog = Igor.of(interaction).get_cog(cls.__name__)
        assert isinstance(cog, cls)  # noqa: S101
        return cog

    def suspect(self, guild: int) -> None:
        self._looked_at.pop(guild, None)

    def is_due(self, guild: int) -> bool:
        """Whether a command has to see to the guild's channels first."""
        looking = self._looking.get(guild)
        return self._is_stale(guild) or (looking is not None and looking.locked())

    def all_in_sight(self, interaction: Interaction, guild: int, in_use: Iterable[int]) -> bool:
        """If so, that counts as a look, and Discord need not be asked."""
        if not all(_is_in_sight(interaction, channel) for channel in in_use):
            return False
        self._looked_at[guild] = time.monotonic()
        return True

    async def forget_deleted(self, interaction: Interaction, guild: int) -> None:
        """It asks Discord, so call it without the guild's lock."""
        async with self._looking[guild]:
            if not self._is_stale(guild):
                return
            self._looked_at[guild] = time.monotonic()
            try:
                await _forget_deleted(interaction, guild)
            except BaseException:
                self.suspect(guild)
                raise

    def _is_stale(self, guild: int) -> bool:
        last = self._looked_at.get(guild)
        return last is None or time.monotonic() - last >= LOOK_AGAIN_AFTER

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.suspect(channel.guild.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.suspect(event.guild_id)

    @Cog.listener("on_guild_join")
    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.suspect(guild.id)


async def _forget_deleted(interaction: Interaction, guild: int) -> None:
    bot = Igor.of(interaction)
    async with bot.store.transaction(guild, write=False) as db:
        in_use = await channels.in_use(db)
    verdicts = await asyncio.gather(*(_is_deleted(interaction, channel) for channel in in_use))
    for channel, is_deleted in zip(in_use, verdicts, strict=True):
        if is_deleted:
            async with bot.store.transaction(guild, write=True) as db:
                await channels.forget(db, channel)
            bot.drawn_boards.pop(channel, None)


def _is_in_sight(interaction: Interaction, channel: int) -> bool:
    guild = interaction.guild
    if channel == interaction.channel_id or guild is None:
        return True
    return guild.get_channel_or_thread(channel) is not None


async def _is_deleted(interaction: Interaction, channel: int) -> bool:
    if _is_in_sight(interaction, channel):
        return False
    try:
        await interaction.client.http.get_channel(channel)
    except discord.HTTPException as error:
        return error.code == UNKNOWN_CHANNEL
    except (aiohttp.ClientError, ConnectionError) as error:
        log.warning("Could not ask Discord about channel %s: %s", channel, error)
    return False

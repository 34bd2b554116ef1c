"""Where an interaction happened, and what its user may see and do there."""

from collections.abc import Sequence

import discord
from discord import Interaction
from discord.app_commands import AppCommandChannel

from rules.campaign import Campaign

Channel = discord.abc.GuildChannel | discord.Thread


def lineage(channel: Channel | AppCommandChannel) -> list[int]:
    """The channel, its parent if it is a thread, and its category: where to seek its campaign."""
    if isinstance(channel, discord.Thread):
        return [channel.id, *(lineage(channel.parent) if channel.parent else [channel.parent_id])]
    return [channel.id, channel.category_id] if channel.category_id else [channel.id]


def lineage_here(interaction: Interaction) -> list[int]:
    channel = interaction.channel
    return lineage(channel) if isinstance(channel, Channel) else [interaction.channel_id or 0]


def visible_in(interaction: Interaction) -> int:
    """The channel that a player must be able to see to learn what happened here."""
    return _visible_in(interaction.channel, interaction.channel_id or 0)


def visibility_of(interaction: Interaction, channel: int) -> int:
    """The same for another channel. A thread that Igor has lost sight of counts as private."""
    if channel == interaction.channel_id or interaction.guild is None:
        return visible_in(interaction)
    return _visible_in(interaction.guild.get_thread(channel), channel)


def _visible_in(channel: object, id_: int) -> int:
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent_id
    return id_


def open_channels(interaction: Interaction) -> set[int]:
    """The channels whose doings anyone who can see this one could see too."""
    return {visible_in(interaction), *open_to_all(interaction)}


def open_to_all(interaction: Interaction) -> set[int]:
    return channels_open_to_all(interaction.guild) if interaction.guild else set()


def visible_channels(interaction: Interaction) -> set[int]:
    """A private thread is among them only while the user is inside it."""
    user, guild = interaction.user, interaction.guild
    if guild is None or not isinstance(user, discord.Member):
        return {visible_in(interaction)}
    return {visible_in(interaction), *channels_seen_by(guild, [user])}


def channels_seen_by(
    guild: discord.Guild, viewers: Sequence[discord.Member | discord.Role]
) -> set[int]:
    return {
        channel.id
        for channel in guild.channels
        if all(channel.permissions_for(viewer).view_channel for viewer in viewers)
    }


def channels_open_to_all(guild: discord.Guild) -> set[int]:
    """Those that @everyone can see, and from which no role or person is shut out."""
    return channels_seen_by(guild, [guild.default_role]) - {
        channel.id
        for channel in guild.channels
        if any(overwrite.view_channel is False for overwrite in channel.overwrites.values())
    }


def channels_like(guild: discord.Guild, model: int) -> set[int]:
    """Those that are shown to, and hidden from, the same roles and people as one.

    Discord makes all that Igor cannot view look alike, so those are never among them.
    """

    def door(channel: discord.abc.GuildChannel) -> set[tuple[int, bool]]:
        views = ((who.id, overwrite.view_channel) for who, overwrite in channel.overwrites.items())
        return {(who, view) for who, view in views if view is not None}

    doors = {one.id: door(one) for one in guild.channels if not _is_disguised(one)}
    return {channel for channel in doors if doors[channel] == doors.get(model)}


def _is_disguised(channel: discord.abc.GuildChannel) -> bool:
    """discord.py drops the flag that says so, which leaves the one overwrite that denies all."""
    shut_to_all = [who.id for who in channel.overwrites] == [channel.guild.id]
    return shut_to_all and not channel.permissions_for(channel.guild.me).view_channel


def is_gm(user: discord.User | discord.Member, campaign: Campaign) -> bool:
    def has_role(role: int) -> bool:
        # A guild's id is also its @everyone role's.
        return isinstance(user, discord.Member) and (
            role == user.guild.id or user.get_role(role) is not None
        )

    return any(has_role(gm.id) if gm.is_role else gm.id == user.id for gm in campaign.gms)


def can_write(permissions: discord.Permissions, channel: object) -> bool:
    if isinstance(channel, discord.Thread):
        return permissions.view_channel and permissions.send_messages_in_threads
    return permissions.view_channel and permissions.send_messages


def can_mention(guild: discord.Guild | None, role_id: int) -> bool:
    """Only where the server lets anyone mention it, and never @everyone."""
    role = guild.get_role(role_id) if guild else None
    return role is not None and role.mentionable and not role.is_default()

"""Who may take a channel for a campaign, and who has a say over one."""

import discord
from discord import ChannelType, Interaction, app_commands
from discord.app_commands import AppCommandChannel, Transform

from bot.core import access, places
from bot.core.cards import notices
from bot.core.cards.card import Card
from bot.store import campaigns
from bot.store.connection import Connection
from rules import names
from rules.campaign import Campaign
from rules.errors import RuleError


class _AsSent(app_commands.Transformer):
    """A channel as the command brought it, since the cache is false for one hidden from Igor."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return [
            ChannelType.text,
            ChannelType.news,
            ChannelType.voice,
            ChannelType.forum,
            ChannelType.media,
            ChannelType.category,
        ]

    async def transform(
        self, interaction: Interaction, value: AppCommandChannel, /
    ) -> AppCommandChannel:
        return value


Bindable = Transform[AppCommandChannel, _AsSent]


def _has_authority(interaction: Interaction, campaign: Campaign) -> bool:
    return interaction.permissions.manage_guild or places.is_gm(interaction.user, campaign)


def require_authority(interaction: Interaction, campaign: Campaign, action: str) -> None:
    if not _has_authority(interaction, campaign):
        raise RuleError(
            f"Only a GM of {campaign.name}, or someone with Manage Server, can {action}."
        )


async def run_by(interaction: Interaction, db: Connection) -> list[Campaign]:
    return [one for one in await campaigns.every(db) if _has_authority(interaction, one)]


async def named(interaction: Interaction, db: Connection, typed: str) -> Campaign:
    own = await run_by(interaction, db)
    return names.find(typed, own, "campaign of which you are a GM", lambda one: one.name)


async def claim(
    interaction: Interaction, db: Connection, channel: Bindable | None, into: Campaign | None = None
) -> int:
    """The id of the channel (by default this one), if the caller may bind it."""
    permissions, lineage = interaction.permissions, places.lineage_here(interaction)
    if channel:
        permissions, lineage = channel.permissions, places.lineage(channel)
    if channel and channel.type is ChannelType.category:
        if not permissions.manage_channels:
            raise RuleError("Using a whole category needs the Manage Channels permission.")
    elif not places.can_write(permissions, channel or interaction.channel):
        raise RuleError("You can only use a channel that you can write in.")
    holder = await campaigns.nearest(db, lineage)
    if holder and holder != into:
        require_authority(interaction, holder, "take a channel from it")
    return lineage[0]


async def claim_for_new(interaction: Interaction, db: Connection) -> int:
    """This channel's id, if a new campaign may start in it."""
    if taken := await campaigns.nearest(db, [interaction.channel_id or 0]):
        raise RuleError(
            f"This channel already belongs to {taken.name}. Use another channel, "
            "or have its GM free this one with /campaign release."
        )
    return await claim(interaction, db, None)


def access_advice(interaction: Interaction, channel: Bindable | None = None) -> Card | None:
    """For whoever has just bound a channel (by default this one) that Igor cannot fully use."""
    granted = interaction.app_permissions
    if channel:
        cached = channel.resolve()
        granted = cached.permissions_for(cached.guild.me) if cached else discord.Permissions.none()
    # A server without the bot is told how to add it instead.
    if access.lacks_bot(interaction) or not access.lacking(granted):
        return None
    advice = [
        access.how_to_grant(granted),
        "Commands work there meanwhile, but Igor may be unable to keep a battle's board tidy.",
    ]
    if not granted.view_channel:
        advice.append(
            "Nor can it tell who may see the channel, so players find each other's entries from "
            "it only when they ask there, and a campaign export keeps those for the GMs."
        )
    return notices.note(f"Let Igor into {'that' if channel else 'this'} channel", *advice)

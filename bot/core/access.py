"""What Igor needs in a server and its channels, and what to do when it lacks something."""

import discord

from rules import names

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
_LABELS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}


def invite_link(application: int, guild: int | None = None) -> str:
    server = discord.Object(guild) if guild else discord.utils.MISSING
    return discord.utils.oauth_url(application, permissions=PERMISSIONS, guild=server)


def is_on_user_only(interaction: discord.Interaction) -> bool:
    """Whether it came through a person's own install, in a place that has none."""
    return interaction.is_user_integration() and not interaction.is_guild_integration()


def lacks_bot(interaction: discord.Interaction) -> bool:
    """Whether the server has Igor's commands and not its bot, as Discord's own link leaves it."""
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    return interaction.is_guild_integration() and guild is None


def how_to_add_bot(interaction: discord.Interaction) -> str:
    """In markdown."""
    link = invite_link(interaction.application_id, interaction.guild_id)
    return f"Someone with Manage Server can [add it with this link]({link}). Campaigns are kept."


def lacking(granted: discord.Permissions) -> list[str]:
    return [label for name, label in _LABELS.items() if not getattr(granted, name)]


def how_to_grant(granted: discord.Permissions) -> str:
    """Names what is missing. If nothing seems to be, then all that is needed."""
    missing = lacking(granted) or _LABELS.values()
    return f"In Edit Channel → Permissions, add Igor and allow {names.listing(missing, 'and')}."

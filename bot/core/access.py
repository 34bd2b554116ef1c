"""The permissions that Igor needs in a channel, and what to do when it lacks one."""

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


def lacking(granted: discord.Permissions) -> list[str]:
    return [label for name, label in _LABELS.items() if not getattr(granted, name)]


def how_to_grant(granted: discord.Permissions) -> str:
    """Names what is missing. If nothing seems to be, then all that is needed."""
    missing = lacking(granted) or _LABELS.values()
    return f"In Edit Channel → Permissions, add Igor and allow {names.listing(missing, 'and')}."

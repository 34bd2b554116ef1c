"""What the stand-in knows: the application, its servers, and what has been said in them."""

import base64
import itertools
from dataclasses import dataclass, field

import discord

from bot.core.access import PERMISSIONS

APPLICATION = 123456789012345678
TOKEN = base64.b64encode(str(APPLICATION).encode()).decode().rstrip("=") + ".stand.in"
EPHEMERAL, LOADING, OBFUSCATED = 1 << 6, 1 << 7, 1 << 17
GUILD_INSTALL, USER_INSTALL = "0", "1"

_SERIAL = itertools.count()


def snowflake():
    return discord.utils.time_snowflake(discord.utils.utcnow()) + next(_SERIAL) % 2**22


def user(id_):
    return {"id": str(id_), "username": "someone", "discriminator": "0", "avatar": None}


def member(id_):
    return {"user": user(id_), "roles": [], "flags": 0}


def default_install(*scopes):
    return {"oauth2_install_params": {"scopes": list(scopes), "permissions": "0"}}


def new_application():
    """As the portal makes one, so User Install is off, and its own link adds no bot."""
    return {
        "id": str(APPLICATION),
        "name": "Igor",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "integration_types_config": {GUILD_INSTALL: default_install("applications.commands")},
    }


@dataclass
class Channel:
    guild: int
    is_hidden: bool = False
    """From Igor. Every person can see every channel."""
    id: int = field(default_factory=snowflake)

    def in_an_interaction(self):
        return {
            "id": str(self.id),
            "guild_id": str(self.guild),
            "type": 0,
            "name": "table",
            "position": 0,
            "permissions": str(PERMISSIONS.value),
        }

    def on_the_gateway(self):
        told = self.in_an_interaction() | {"permission_overwrites": []}
        del told["permissions"]
        if self.is_hidden:
            nobody = {"id": str(self.guild), "type": 0, "allow": "0", "deny": str(1 << 10)}
            told |= {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [nobody]}
        return told


class Guild:
    def __init__(self, shard, shard_count):
        self.id = next(
            id_
            for id_ in itertools.count(snowflake(), 1 << 22)
            if shard_of(id_, shard_count) == shard
        )
        self.table, self.cellar = Channel(self.id), Channel(self.id, is_hidden=True)
        self.has_igor = self.is_available = True
        self.has_only_commands = False
        self.is_called_unknown = False
        """Discord has been seen to deny a server that the bot is in, when asked by its id."""
        self.blocked_words = []
        self.harmful_links = []
        self.allows_uploads = True

    def install_only_commands(self):
        """As Discord's own install link does."""
        self.has_igor, self.has_only_commands = False, True

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(PERMISSIONS.value)}
        return {
            "id": str(self.id),
            "name": "A server",
            "owner_id": "1",
            "roles": [everyone],
            "members": [member(APPLICATION)],
            "channels": [self.table.on_the_gateway(), self.cellar.on_the_gateway()],
        }


def shard_of(guild, shard_count):
    return (guild >> 22) % shard_count


@dataclass
class Message:
    channel: Channel
    flags: int = 0
    body: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    notified: list = field(default_factory=list)
    pick: str | None = None
    """What its menu shows, until the message is next edited."""
    id: int = field(default_factory=snowflake)

    @classmethod
    def posted(cls, channel, body, files):
        """Only a new message notifies, and only those whom it both names and may notify."""
        allowed = body.get("allowed_mentions", {}).get("users", [])
        notified = [int(id_) for id_ in allowed if f"<@{id_}>" in (body.get("content") or "")]
        return cls(channel, body.get("flags", 0), body, files, notified)

    def edit(self, body, files):
        self.body = self.body | body
        self.flags &= ~LOADING
        self.pick = None
        if "attachments" in body:
            self.files = files

    @property
    def is_private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def is_loading(self):
        return bool(self.flags & LOADING)

    def payload(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": user(APPLICATION),
            "type": 0,
            "flags": self.flags,
            "content": self.body.get("content") or "",
            "embeds": self.body.get("embeds") or [],
            "components": self.body.get("components") or [],
        }


@dataclass
class Interaction:
    channel: Channel
    clicked: Message | None = None
    id: int = field(default_factory=snowflake)
    callback: dict | None = None
    """The first response."""
    original: Message | None = None
    messages: list = field(default_factory=list)
    """Those that were posted or changed in answer to it."""


@dataclass
class World:
    application: dict = field(default_factory=new_application)
    shard_count: int = 1
    commands: list = field(default_factory=list)
    guilds: dict = field(default_factory=dict)
    interactions: dict = field(default_factory=dict)
    messages: dict = field(default_factory=dict)
    uploads: dict = field(default_factory=dict)
    emoji: dict = field(default_factory=dict)
    """By name, each one's payload and picture."""
    room_for_emoji: int = 0
    """Discord has room for 2,000. With none, dice stay text, which is how most tests read them."""

    def add_guild(self, shard=0):
        guild = Guild(shard, self.shard_count)
        self.guilds[guild.id] = guild
        return guild

    def channel(self, id_):
        channels = (one for guild in self.guilds.values() for one in (guild.table, guild.cellar))
        return next(channel for channel in channels if channel.id == id_)

    def keep(self, message):
        self.messages[message.id] = message
        return message

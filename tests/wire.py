"""The real bot with neither Discord nor SimCord: payloads go straight in, and replies nowhere."""

import asyncio
import itertools
import json
import time
from dataclasses import dataclass

import discord
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from bot.app import create_bot
from bot.core.cards import render
from bot.demo import typed
from tests.examples import SHEETS
from tests.openapi import journal

_SERIAL = itertools.count()
CHANNELS, ROLES = 10, 5
GM, PLAYER = 10**17, 10**17 + 1


def snowflake():
    return discord.utils.time_snowflake(discord.utils.utcnow()) + next(_SERIAL) % 2**22


def user(id_):
    return {"id": id_, "username": "someone", "discriminator": "0", "avatar": None}


def member(id_):
    return {"user": user(id_), "roles": [], "flags": 0, "permissions": "3072"}


class _Sink(AsyncWebhookAdapter):
    """Encodes each request as discord.py would, and keeps what was said."""

    def __init__(self):
        super().__init__()
        self.said = {}

    async def request(self, route, session, *, payload=None, multipart=None, files=None, **more):
        text = multipart[0]["value"] if multipart else json.dumps(payload)
        journal.note_route(route, more.get("params"), text)
        uploads = [(file.filename, file.fp.read()) for file in files or ()]
        self.said[int(route.webhook_token)].append((text, uploads))
        message = {"id": snowflake(), "channel_id": 1, "author": user(1), "type": 0}
        return message | {
            "interaction": {"id": 1, "type": 2, "name": "", "user": user(1)},
            "content": "",
        }


@dataclass(frozen=True)
class Started:
    task: asyncio.Task
    said: list

    @property
    def text(self):
        """Every request that has answered it so far, as JSON."""
        return "\n".join(text for text, _ in self.said)


class Wire:
    @classmethod
    async def open(cls, data_dir):
        wire, bot = cls(), create_bot(data_dir)
        wire.bot, wire.sink, wire.uploads = bot, _Sink(), {}
        async_context.set(wire.sink)
        bot.tree.sync = lambda: asyncio.sleep(0)
        bot.http.get_from_cdn = lambda url: asyncio.sleep(0, wire.uploads.pop(url))
        bot.http.get_member = lambda guild, id_: asyncio.sleep(0, member(id_))
        await bot._async_setup_hook()
        bot._connection.user = discord.ClientUser(state=bot._connection, data=user(1))
        await bot.setup_hook()
        wire.specs = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
        return wire

    def join(self, guild):
        channel = {"type": 0, "name": "table", "position": 0, "permission_overwrites": []}
        role = {"name": "role", "permissions": "3072", "colors": {"primary_color": 0}}
        self.bot._connection._add_guild_from_data(
            {
                "id": guild,
                "name": "Guild",
                "channels": [channel | {"id": channel_of(guild) + n} for n in range(CHANNELS)],
                "roles": [role | {"id": guild + n} for n in range(ROLES)],
            }
        )

    async def run(self, guild, who, line, *, channel=0, **files):
        """The seconds that the command took, and the files that it sent back."""
        command = self.start(guild, who, line, channel=channel, **files)
        seconds, said = await command.task, command.said
        assert said, line
        assert not any("can't do that" in text or "not shown" in text for text, _ in said), said
        return seconds, [upload for _, uploads in said for upload in uploads]

    def start(self, guild, who, line, *, channel=0, **files):
        """Type a command without waiting for it. It gets a task of its own, as in discord.py."""
        said = []
        delivery = self._deliver(self._interaction(guild, who, line, channel, files), said)
        return Started(asyncio.create_task(delivery), said)

    async def press(self, guild, who, card, campaign=0):
        """Click a card's first button, and get every request that answered it, as JSON."""
        custom_id = render.view(card.controls, campaign).children[0].custom_id
        click = self._interaction(guild, who, "/privacy", 0, {})
        click.type, click.data = discord.InteractionType.component, {"custom_id": custom_id}
        said = self.sink.said[click.id] = []
        await asyncio.create_task(self.bot.route(click))
        return "\n".join(text for text, _ in said)

    async def skip(self, seconds):
        """Move the event loop's clock on, and let what falls due run."""
        loop = asyncio.get_running_loop()
        clock = loop.time
        loop.time = lambda: clock() + seconds
        await asyncio.sleep(0.01)

    async def _deliver(self, interaction, said):
        self.sink.said[interaction.id] = said
        started = time.perf_counter()
        await self.bot.tree._call(interaction)
        seconds = time.perf_counter() - started
        del self.sink.said[interaction.id]
        return seconds

    async def furnish(self, guild):
        self.join(guild)
        await self.run(guild, GM, "/campaign create Glass Harbor")
        sheet = "vesna.yaml", (SHEETS / "vesna.yaml").read_bytes()
        await self.run(guild, PLAYER, "/character import", file=sheet)
        # Setting up does not count toward anyone's jobs for the minute.
        self.bot.workers._jobs_by_user.clear()

    def _interaction(self, guild, who, line, channel, files):
        name, values = typed.parse(line, self.specs, None)
        options = [
            {"name": key, "type": 3 if isinstance(v, str) else 4, "value": v}
            for key, v in values.items()
        ]
        attachments = {}
        for key, (filename, data) in files.items():
            id_ = str(snowflake())
            self.uploads[id_] = data
            attachments[id_] = {
                "id": id_,
                "filename": filename,
                "size": len(data),
                "url": id_,
                "proxy_url": "",
            }
            options.append({"name": key, "type": 11, "value": id_})
        root, *sub = name.split()
        options = [{"name": sub[0], "type": 1, "options": options}] if sub else options
        id_ = snowflake()
        payload = {
            "id": id_,
            "type": 2,
            "token": str(id_),
            "version": 1,
            "application_id": 1,
            "attachment_size_limit": 10 * 1024**2,
            "guild_id": guild,
            "member": member(who),
            "channel": {"id": channel_of(guild) + channel},
            "data": {"name": root, "options": options, "resolved": {"attachments": attachments}},
        }
        return discord.Interaction(data=payload, state=self.bot._connection)


def channel_of(guild):
    return 10**15 + guild * 100

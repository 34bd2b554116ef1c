"""A simulated server where people type whole commands and click on what Igor says."""

import json
import sqlite3
from contextlib import closing, contextmanager

import discord
from simcord import ChannelHandle, ResponseMessage

from bot.app import create_bot
from bot.core.cards.text import unmarked
from bot.demo import internals, typed
from tests.examples import SHEETS

INDEX_INTERNALS = (
    "INSERT INTO sqlite_master",
    'INSERT INTO "history_words_config"',
    'INSERT INTO "history_words_data"',
)
"""What the index of words has even in an empty file."""


def components(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [component for row in rows for component in row["components"]]


def text_of(message):
    parts = [unmarked(message.content or "")]
    for embed in message.embeds:
        parts += [embed.author.name, unmarked(embed.title or ""), unmarked(embed.description or "")]
        parts += [unmarked(text) for field in embed.fields for text in (field.name, field.value)]
        parts.append(embed.footer.text)
    for menu in components(message):
        parts += [f"{o['label']} {o.get('description', '')}" for o in menu.get("options", [])]
    return "\n".join(filter(None, parts))


class Said:
    """All that Igor said in answer to one interaction. It follows later edits."""

    def __init__(self, result):
        assert result.acknowledged, "Igor never answered"
        self.result = result

    @property
    def messages(self):
        return [message for message in (self.result.response, *self.result.followups) if message]

    @property
    def text(self):
        return "\n".join(map(text_of, self.messages))

    @property
    def public(self):
        return "\n".join(text_of(message) for message in self.messages if not message.ephemeral)

    @property
    def private(self):
        return "\n".join(text_of(message) for message in self.messages if message.ephemeral)

    @property
    def buttons(self):
        return [
            c["label"] for message in self.messages for c in components(message) if "label" in c
        ]

    @property
    def boxes(self):
        """The open form's inputs, with what they are prefilled with."""
        inputs = (label["component"] for label in self.result.modal["components"])
        return {
            box["custom_id"]: [o["value"] for o in box["options"] if o.get("default")]
            if "options" in box
            else box.get("value") or ""
            for box in inputs
        }

    async def file(self):
        [attachment] = [a for message in self.messages for a in message.attachments]
        return attachment.filename, await attachment.read()

    def control(self, name):
        for message in self.messages:
            for component in components(message):
                if name in (component.get("label"), component.get("placeholder")):
                    return message, component["custom_id"]
        raise AssertionError(f"No {name!r} among {self.buttons} on:\n{self.text}")

    def __contains__(self, phrase):
        return phrase in self.text

    def __repr__(self):
        return self.text


class Board(Said):
    """Whichever message is the channel's live board at the moment."""

    def __init__(self, server, channel):
        self.server, self.channel = server, channel

    @property
    def messages(self):
        [(id_,)] = self.server.query(
            "SELECT message FROM live_cards WHERE kind = 'board' AND channel = ?", self.channel.id
        )
        env = self.server.env
        return [ResponseMessage(env, env.backend.get_message(self.channel.id, id_))]


class Person:
    def __init__(self, server, actor):
        self.server, self.actor, self.id = server, actor, actor.id

    async def run(self, line, at=None, **options):
        """Keyword options are for what cannot be typed, such as a role or a file's bytes."""
        commands = internals.synced_commands(self.server.env)
        name, parsed = typed.parse(line, commands, self.server.resolve)
        return Said(await self.actor.slash(at or self.server.channel, name, **parsed | options))

    async def click(self, said, label):
        message, custom_id = said.control(label)
        return Said(await self.actor.click(message, custom_id=custom_id))

    async def choose(self, said, placeholder, *values):
        message, custom_id = said.control(placeholder)
        return Said(await self.actor.select(message, list(map(str, values)), custom_id=custom_id))

    async def submit(self, form, changes=None):
        return Said(await self.actor.submit_modal(form.result, form.boxes | (changes or {})))

    async def confirm(self, line):
        return await self.click(await self.run(line), "Confirm")

    async def suggestions(self, command, option, text="", **filled):
        offered = await self.actor.autocomplete(
            self.server.channel, command, option, text, **filled
        )
        assert len(offered) <= 25
        assert all(0 < len(choice[key]) <= 100 for choice in offered for key in ("name", "value"))
        return [choice["name"] for choice in offered]


class Server:
    """Gail, Pat and Olly are members. `gm`, `player` and `other` are their parts in most tests."""

    def __init__(self, env, data_dir, dice):
        self.env, self.data_dir, self.dice = env, data_dir, dice
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.board = Board(self, self.channel)
        self.people = {}
        self.files = {file.name: file.read_bytes() for file in SHEETS.iterdir()}
        self.gm, self.player, self.other = map(self.join, ("Gail", "Pat", "Olly"))

    def join(self, name, *roles, **permissions):
        if permissions:
            roles += (self.guild.create_role(name, permissions=discord.Permissions(**permissions)),)
        actor = self.guild.add_member(self.env.create_user(name), roles=roles)
        self.people[name] = Person(self, actor)
        return self.people[name]

    def thread(self, parent, *members):
        """A public thread, or with members, a private one."""
        backend = self.env.backend
        kind = discord.ChannelType.private_thread if members else discord.ChannelType.public_thread
        thread = backend.create_thread(parent.id, "thread", self.gm.id, type=kind.value)
        for member in members:
            backend.add_thread_member(thread.id, member.id)
        return ChannelHandle(self.env, self.guild, thread)

    def resolve(self, kind, text):
        if kind is discord.AppCommandOptionType.attachment:
            return text, self.files[text]
        return self.people[text].actor

    def command_in(self, line):
        return typed.parse(line, internals.synced_commands(self.env), self.resolve)[0]

    async def restart(self):
        await self.env.bot.close()
        await self.env.restart_bot(create_bot(self.data_dir, self.dice))

    @property
    def file(self):
        return self.data_dir / f"{self.guild.id}.db"

    def query(self, sql, *arguments):
        with closing(sqlite3.connect(self.file)) as db:
            return db.execute(sql, arguments).fetchall()

    def documents(self, kind):
        rows = self.query("SELECT id, body FROM documents WHERE kind = ? ORDER BY id", kind)
        return [{**json.loads(body), "id": id_} for id_, body in rows]

    @contextmanager
    def taking(self, interactions):
        """Each command, press, pick from a menu and form sent is one interaction."""
        before = len(self.env.backend.interactions)
        yield
        assert len(self.env.backend.interactions) - before == interactions

    def stored(self):
        """Everything in the server's database."""
        if not self.file.exists():
            return []
        with closing(sqlite3.connect(self.file)) as db:
            rows = (row for row in db.iterdump() if row.startswith("INSERT"))
            return [row for row in rows if not row.startswith(INDEX_INTERNALS)]

    def state(self):
        """A quicker `stored`: every write changes one of these."""
        return self.query(
            "SELECT (SELECT count(*) || '/' || total(undone) FROM history), "
            "(SELECT group_concat(revision) FROM documents), "
            "(SELECT group_concat(campaign) FROM bindings)"
        )

    async def refuses(self, action, cause):
        """The action gets a private refusal that names the cause, and changes nothing."""
        before = self.stored()
        said = await action
        assert "Igor can't do that" in said.private, said
        assert cause in said.private, said
        assert not said.public
        assert self.stored() == before
        return said

    async def at_once(self, *actions):
        """Hold back some interactions, then deliver them all together."""
        backend, held = self.env.backend, []
        subscribers, backend.subscribers = backend.subscribers, [lambda *event: held.append(event)]
        results = [await action for action in actions]
        backend.subscribers = subscribers
        for event in held:
            for subscriber in subscribers:
                subscriber(*event)
        await self.env.settle(idle=0.001)
        return list(map(Said, results))

    async def redeliver_last(self):
        transcript = self.env.backend.transcript
        payload = next(p for _, name, p in reversed(transcript) if name == "INTERACTION_CREATE")
        self.env.backend.emit("INTERACTION_CREATE", payload)
        await self.env.settle(idle=0.001)

    def pinged(self):
        """The users whom Igor's messages were allowed to notify, in order."""
        bodies = [
            request.json for request in self.env.http_requests if isinstance(request.json, dict)
        ]
        allowed = [body.get("data", body).get("allowed_mentions") or {} for body in bodies]
        assert not any(mentions.get("parse") or mentions.get("roles") for mentions in allowed)
        return [int(user) for mentions in allowed for user in mentions.get("users", [])]

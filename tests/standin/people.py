"""People at a Discord client: what they type and press, and what they are shown."""

from types import SimpleNamespace

import discord
from discord import AppCommandOptionType as Kind
from discord import InteractionType

from bot.core.access import PERMISSIONS
from bot.demo import typed
from tests.bot.table import components, text_of
from tests.standin import world
from tests.standin.waiting import until


class Answer:
    """Igor's answer to one interaction, which may still be on its way."""

    def __init__(self, interaction):
        self._interaction = interaction

    @property
    def messages(self):
        return self._interaction.messages

    @property
    def text(self):
        return "\n".join(text_of(_drawn(message)) for message in self.messages)

    def control(self, name):
        [found] = [
            (message, control)
            for message in self.messages
            for control in components(_drawn(message))
            if name in (control.get("label"), control.get("placeholder"))
        ]
        return found

    async def first_response(self):
        return await until(lambda: self._interaction.callback)

    async def showing(self, phrase):
        try:
            await until(lambda: phrase in self.text or "Igor can't do that" in self.text)
        finally:
            assert phrase in self.text
        return self

    async def file(self):
        files = await until(lambda: [one for said in self.messages for one in said.files.items()])
        [(name, data)] = files
        return name, data


class Person:
    def __init__(self, stand_in, guild):
        self._stand_in, self._guild = stand_in, guild
        self.id = world.snowflake()

    async def run(self, line, at=None, **given):
        """A keyword option is a channel, or a file as (name, bytes)."""
        name, values = typed.parse(line, self._stand_in.world.commands, None)
        resolved = {"attachments": {}, "channels": {}}
        options = [_option(key, value) for key, value in values.items()]
        options += [self._resolve(key, thing, resolved) for key, thing in given.items()]
        data = _command(name, options) | {"resolved": resolved}
        return await self._send(InteractionType.application_command, data, at)

    async def suggestions(self, command, option, text):
        data = _command(command, [_option(option, text) | {"focused": True}])
        answer = await self._send(InteractionType.autocomplete, data)
        return [choice["name"] for choice in (await answer.first_response())["data"]["choices"]]

    async def click(self, answer, label):
        return await self._use(*answer.control(label))

    async def press(self, message, label):
        """Click a button on any message, such as the board."""
        [button] = [one for one in components(_drawn(message)) if one.get("label") == label]
        return await self._use(message, button)

    async def pick(self, message, placeholder, label):
        [menu] = [
            one for one in components(_drawn(message)) if one.get("placeholder") == placeholder
        ]
        [value] = [one["value"] for one in menu["options"] if one["label"] == label]
        return await self._use(message, menu, values=[value])

    async def choose(self, answer, placeholder, value):
        message, menu = answer.control(placeholder)
        # A client sends nothing for the pick that a menu still shows.
        await until(lambda: message.pick != value)
        message.pick = value
        return await self._use(message, menu, values=[value])

    async def submit(self, answer, **changes):
        form = (await answer.first_response())["data"]
        for label in form["components"]:
            box = label["component"]
            box["value"] = changes.get(box["custom_id"], box.get("value", ""))
        return await self._send(InteractionType.modal_submit, form)

    async def _use(self, message, control, **more):
        data = {"custom_id": control["custom_id"], "component_type": control["type"], **more}
        return await self._send(InteractionType.component, data, message.channel, message)

    def _resolve(self, name, thing, resolved):
        if isinstance(thing, world.Channel):
            resolved["channels"][str(thing.id)] = thing.in_an_interaction()
            return {"name": name, "type": Kind.channel.value, "value": str(thing.id)}
        id_, (filename, data) = str(world.snowflake()), thing
        self._stand_in.world.uploads[id_] = data
        url = f"{self._stand_in.url}/attachments/{id_}"
        attachment = {"id": id_, "filename": filename, "size": len(data)}
        resolved["attachments"][id_] = attachment | {"url": url, "proxy_url": url}
        return {"name": name, "type": Kind.attachment.value, "value": id_}

    async def _send(self, kind, data, channel=None, clicked=None):
        interaction = world.Interaction(channel or self._guild.table, clicked)
        self._stand_in.world.interactions[interaction.id] = interaction
        payload = {
            "id": str(interaction.id),
            "token": str(interaction.id),
            "type": kind.value,
            "version": 1,
            "application_id": str(world.APPLICATION),
            "authorizing_integration_owners": {world.GUILD_INSTALL: str(self._guild.id)},
            "attachment_size_limit": 10 * 1024**2,
            "app_permissions": str(0 if interaction.channel.is_hidden else PERMISSIONS.value),
            "guild_id": str(self._guild.id),
            "channel": interaction.channel.in_an_interaction(),
            "member": world.member(self.id) | {"permissions": str(PERMISSIONS.value)},
            "data": data,
        }
        if clicked:
            payload["message"] = clicked.payload()
        session = self._stand_in.gateway.session_of(self._guild.id)
        await session.dispatch("INTERACTION_CREATE", payload)
        return Answer(interaction)


def _option(name, value):
    kind = {str: Kind.string, int: Kind.integer, bool: Kind.boolean}[type(value)]
    return {"name": name, "type": kind.value, "value": value}


def _command(name, options):
    root, _, subcommand = name.partition(" ")
    if subcommand:
        options = [{"name": subcommand, "type": Kind.subcommand.value, "options": options}]
    return {"name": root, "type": 1, "options": options}


def _drawn(message):
    shown = message.payload()
    return SimpleNamespace(**shown | {"embeds": map(discord.Embed.from_dict, shown["embeds"])})

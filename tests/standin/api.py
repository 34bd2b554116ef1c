"""Discord's HTTP API: the routes that Igor uses, with the habits that SimCord lacks."""

import asyncio
import base64
import json
import re
import time
from typing import NamedTuple

from aiohttp import web
from discord import InteractionResponseType as Callback

from tests.openapi import journal
from tests.standin import world as things
from tests.standin.world import APPLICATION, EPHEMERAL, LOADING, TOKEN, Message

PREFIX = "/api/v10"
UPLINK = 2_000_000 // 8
"""Bytes a second. Uploads are not slowed: their time is only counted against the deadline."""
FIRST_RESPONSE_SECONDS = 3
GUILDS_A_PAGE = 200
LARGEST_EMOJI = 256 * 1024
RESET = "the connection is cut"


class RefusalError(Exception):
    def __init__(self, status, code, message, **more):
        self.status, self.body = status, {"code": code, "message": message, **more}


def invalid_form(message):
    errors = {"_errors": [{"code": "INVALID", "message": message}]}
    return RefusalError(400, 50035, "Invalid Form Body", errors=errors)


def rate_limit(seconds):
    return RefusalError(429, 0, "You are being rate limited.", retry_after=seconds)


class Served(NamedTuple):
    at: float
    """When it took effect, by `time.perf_counter`."""
    method: str
    path: str
    body: dict | list | None


class Api:
    def __init__(self, world):
        self.world = world
        self.failures = []
        """Each is (how a path ends, RESET or a RefusalError), and spoils one request."""
        self.lost_answers = []
        """Each is (how a path ends, RESET or a RefusalError). The request is carried out first."""
        self.deprecated = []
        self.delay = 0
        """The seconds that every request waits before it takes effect."""
        self.waiting = 0
        self.served = []

    def routes(self):
        webhook = "/webhooks/{application}/{token}"
        message = "/channels/{channel}/messages/{message}"
        table = [
            ("GET", "/users/@me", self._user),
            ("GET", "/users/@me/guilds", self._joined),
            ("GET", "/applications/{application}/guilds/{guild}/commands", self._guild_commands),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._gateway),
            ("PUT", "/applications/{application}/commands", self._sync),
            ("GET", "/applications/{application}/emojis", self._emoji),
            ("POST", "/applications/{application}/emojis", self._add_emoji),
            ("GET", "/guilds/{guild}", self._guild),
            ("GET", "/guilds/{guild}/members/{user}", self._member),
            ("POST", "/interactions/{interaction}/{token}/callback", self._callback),
            ("POST", webhook, self._follow_up),
            ("GET", f"{webhook}/messages/{{message}}", self._get_answer),
            ("PATCH", f"{webhook}/messages/{{message}}", self._edit_answer),
            ("DELETE", f"{webhook}/messages/{{message}}", self._delete_answer),
            ("POST", "/channels/{channel}/messages", self._post),
            ("PATCH", message, self._edit),
            ("DELETE", message, self._delete),
            ("*", "/{unknown:.*}", self._unknown),
        ]
        return [web.route(verb, PREFIX + path, self._serving(act)) for verb, path, act in table]

    def _serving(self, act):
        async def serve(request):
            body, files = await _read(request)
            path = request.path.removeprefix(PREFIX)
            journal.note(request.method, path, request.query, body)
            self.waiting += 1
            await asyncio.sleep(self.delay)
            self.waiting -= 1
            self.served.append(Served(time.perf_counter(), request.method, path, body))
            try:
                self._screen(request, body)
                self._moderate(request, body, files)
                answer = act(request, body, files)
                if (loss := _take(self.lost_answers, request)) is RESET:
                    request.transport.abort()
                elif loss:
                    raise loss
            except RefusalError as refusal:
                return _json(refusal.body, refusal.status)
            return web.Response(status=204) if answer is None else _json(answer, 200)

        return serve

    def _screen(self, request, body):
        if (failure := _take(self.failures, request)) is RESET:
            request.transport.abort()
            raise RefusalError(500, 0, "Nobody hears this")
        if failure:
            raise failure
        authorised = request.headers.get("Authorization") == f"Bot {TOKEN}"
        if not authorised and "token" not in request.match_info:
            raise RefusalError(401, 0, "401: Unauthorized")
        if isinstance(body, dict):
            users = body.get("data", body).get("allowed_mentions", {}).get("users", [])
            if len(set(users)) < len(users):
                raise invalid_form("The set already contains this value")

    def _moderate(self, request, body, files):
        if "token" not in request.match_info:
            return
        guild = self.world.guilds.get(self._interaction(request).channel.guild)
        if guild is None:
            return
        said = json.dumps(body)
        if files and not guild.allows_uploads:
            raise RefusalError(403, 400001, "Access to file uploads has been limited")
        if any(word in said for word in guild.blocked_words):
            raise RefusalError(400, 200000, "Message was blocked by automatic moderation")
        if any(link in said for link in guild.harmful_links):
            raise RefusalError(400, 240000, "Message blocked by harmful links filter")

    def _unknown(self, request, body, files):
        raise RefusalError(404, 0, "404: Not Found")

    def _user(self, request, body, files):
        return things.user(APPLICATION)

    def _application(self, request, body, files):
        return self.world.application

    def _gateway(self, request, body, files):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = f"ws://{request.host}/gateway"
        return {"url": url, "shards": self.world.shard_count, "session_start_limit": limit}

    def _sync(self, request, body, files):
        offered = {str(kind) for command in body for kind in command["integration_types"]}
        if not offered <= self.world.application["integration_types_config"].keys():
            raise invalid_form("The application does not support that installation context")
        self.world.commands = body
        ids = {"id": str(things.snowflake()), "application_id": str(APPLICATION)}
        # An item of the Apps menu is sent without a description, and comes back with an empty one.
        return [{"description": ""} | command | ids for command in body]

    def _emoji(self, request, body, files):
        return {"items": [payload for payload, _ in self.world.emoji.values()]}

    def _add_emoji(self, request, body, files):
        name, (kind, _, data) = body["name"], body["image"].partition(",")
        image = base64.b64decode(data)
        if len(self.world.emoji) >= self.world.room_for_emoji:
            raise RefusalError(400, 30008, "Maximum number of emojis reached")
        if name in self.world.emoji or not re.fullmatch(r"\w{2,32}", name, re.ASCII):
            raise invalid_form("An emoji's name must be new, and of 2 to 32 letters or digits")
        if kind != "data:image/png;base64" or len(image) > LARGEST_EMOJI:
            raise invalid_form("Invalid image data")
        self.world.emoji[name] = {"id": str(things.snowflake()), "name": name}, image
        return self.world.emoji[name][0]

    def _joined(self, request, body, files):
        after, limit = int(request.query.get("after", 0)), int(request.query["limit"])
        ids = sorted(
            guild.id
            for guild in self.world.guilds.values()
            if guild.has_igor and guild.is_available and guild.id > after
        )
        return [{"id": str(id_), "name": "A server"} for id_ in ids[: min(limit, GUILDS_A_PAGE)]]

    def _guild_commands(self, request, body, files):
        guild = self.world.guilds.get(int(request.match_info["guild"]))
        if guild is None or not (guild.has_igor or guild.has_only_commands):
            raise RefusalError(403, 50001, "Missing Access")
        return []

    def _guild(self, request, body, files):
        guild = self.world.guilds.get(int(request.match_info["guild"]))
        if guild is None or not guild.has_igor or guild.is_called_unknown:
            raise RefusalError(404, 10004, "Unknown Guild")
        if not guild.is_available:
            raise RefusalError(503, 0, "Service Unavailable")
        return guild.payload()

    def _member(self, request, body, files):
        return things.member(request.match_info["user"])

    def _callback(self, request, body, files):
        interaction, data = self._interaction(request), body.get("data", {})
        if sum(map(len, files.values())) / UPLINK > FIRST_RESPONSE_SECONDS:
            raise RefusalError(404, 10062, "Unknown interaction")
        if interaction.callback:
            raise RefusalError(400, 40060, "Interaction has already been acknowledged.")
        interaction.callback = body
        match Callback(body["type"]):
            case Callback.channel_message:
                interaction.original = self._say(interaction, data, files)
            case Callback.deferred_channel_message:
                flags = data.get("flags", 0) & EPHEMERAL | LOADING
                interaction.original = self._say(interaction, {"flags": flags}, {})
            case Callback.deferred_message_update:
                interaction.original = interaction.clicked
            case Callback.message_update:
                interaction.original = interaction.clicked
                self._edit_answer(request, data, files)
        answer = {"id": str(interaction.id), "type": 2}
        if interaction.original:
            answer["response_message_id"] = str(interaction.original.id)
        return {"interaction": answer}

    def _follow_up(self, request, body, files):
        interaction = self._answered(request)
        if interaction.original and interaction.original.is_loading:
            self.deprecated.append("A follow-up was sent in place of editing a deferred reply")
            return self._edit_answer(request, body, files)
        return self._say(interaction, body, files).payload()

    def _get_answer(self, request, body, files):
        self._answered(request)
        return self._answer(request).payload()

    def _edit_answer(self, request, body, files):
        interaction, message = self._answered(request), self._answer(request)
        message.edit(body, files)
        if message not in interaction.messages:
            interaction.messages.append(message)
        return message.payload()

    def _delete_answer(self, request, body, files):
        self._answered(request).messages.remove(self.world.messages.pop(self._answer(request).id))

    def _post(self, request, body, files):
        return self.world.keep(Message.posted(self._channel(request), body, files)).payload()

    def _edit(self, request, body, files):
        message = self._message(request)
        message.edit(body, files)
        return message.payload()

    def _delete(self, request, body, files):
        del self.world.messages[self._message(request).id]

    def _say(self, interaction, body, files):
        message = self.world.keep(Message.posted(interaction.channel, body, files))
        interaction.messages.append(message)
        return message

    def _interaction(self, request):
        return self.world.interactions[int(request.match_info["token"])]

    def _answered(self, request):
        if not (interaction := self._interaction(request)).callback:
            raise RefusalError(404, 10015, "Unknown Webhook")
        return interaction

    def _answer(self, request):
        if (id_ := request.match_info.get("message", "@original")) == "@original":
            return self._interaction(request).original
        return self.world.messages[int(id_)]

    def _channel(self, request):
        channel = self.world.channel(int(request.match_info["channel"]))
        if channel.is_hidden or not self.world.guilds[channel.guild].has_igor:
            raise RefusalError(403, 50001, "Missing Access")
        return channel

    def _message(self, request):
        self._channel(request)
        message = self.world.messages.get(int(request.match_info["message"]))
        if message is None or message.is_private:
            raise RefusalError(404, 10008, "Unknown Message")
        return message


def _take(plans, request):
    for plan in plans:
        if request.path.endswith(plan[0]):
            plans.remove(plan)
            return plan[1]
    return None


async def _read(request):
    """The JSON, and the files by name."""
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else None, {}
    parts = {}
    async for part in await request.multipart():
        parts[part.filename] = bytes(await part.read())
    return json.loads(parts.pop(None)), parts


def _json(body, status):
    # discord.py wants this type with no charset, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)

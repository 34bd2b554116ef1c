"""Discord's gateway: sessions by shard, whose missed events are sent again on a resume."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.standin.world import APPLICATION, TOKEN, shard_of, snowflake, user

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
AUTHENTICATION_FAILED = 4004


@dataclass
class Session:
    identity: dict
    socket: web.WebSocketResponse | None
    transport: object
    id: str = field(default_factory=lambda: str(snowflake()))
    events: list = field(default_factory=list)
    resumes: int = 0
    close_code: int | None = None

    async def dispatch(self, name, data):
        event = {"op": DISPATCH, "t": name, "s": len(self.events) + 1, "d": data}
        self.events.append(event)
        if self.socket is not None:
            await self.socket.send_json(event)

    def drop(self):
        """As a network does, with no goodbye."""
        self.socket = None
        self.transport.abort()

    async def invalidate(self):
        await self.socket.send_json({"op": INVALID_SESSION, "d": False})


class Gateway:
    def __init__(self, world):
        self.world = world
        self.sessions = {}
        self.refusal = None
        """A close code with which to answer each attempt to identify."""

    def session_of(self, guild):
        return self.sessions[shard_of(guild, self.world.shard_count)]

    async def serve(self, request):
        socket, session = web.WebSocketResponse(), None
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        with suppress(ConnectionError):
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                said = json.loads(frame.data)
                if said["op"] == HEARTBEAT:
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif said["op"] == IDENTIFY:
                    session = await self._identify(said["d"], socket, request)
                elif said["op"] == RESUME:
                    session = await self._resume(said["d"], socket, request)
        if session and session.socket is socket:
            session.socket, session.close_code = None, socket.close_code
        return socket

    async def _identify(self, identity, socket, request):
        if code := self.refusal if identity["token"] == TOKEN else AUTHENTICATION_FAILED:
            await socket.close(code=code)
            return None
        session, (shard, count) = Session(identity, socket, request.transport), identity["shard"]
        guilds = [
            guild
            for guild in self.world.guilds.values()
            if guild.has_igor and shard_of(guild.id, count) == shard
        ]
        ready = {
            "session_id": session.id,
            "resume_gateway_url": f"ws://{request.host}/gateway",
            "shard": [shard, count],
            "user": user(APPLICATION),
            "application": {"id": str(APPLICATION), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            if guild.is_available:
                await session.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})
        self.sessions[shard] = session
        return session

    async def _resume(self, wanted, socket, request):
        [session] = [one for one in self.sessions.values() if one.id == wanted["session_id"]]
        sent = wanted["seq"]
        while sent < len(session.events):
            await socket.send_json(session.events[sent])
            sent += 1
        session.socket, session.transport = socket, request.transport
        await session.dispatch("RESUMED", {})
        session.resumes += 1
        return session

    async def remove_igor(self, guild):
        guild.has_igor = False
        await self.session_of(guild.id).dispatch("GUILD_DELETE", {"id": str(guild.id)})

    async def begin_outage(self, guild):
        guild.is_available = False
        gone = {"id": str(guild.id), "unavailable": True}
        await self.session_of(guild.id).dispatch("GUILD_DELETE", gone)

    async def add_igor_during_outage(self, guild):
        guild.has_igor, guild.is_available = True, False
        joined = {"id": str(guild.id), "unavailable": True}
        await self.session_of(guild.id).dispatch("GUILD_CREATE", joined)

    async def end_outage(self, guild):
        guild.is_available = True
        back = guild.payload() | {"unavailable": False}
        await self.session_of(guild.id).dispatch("GUILD_CREATE", back)

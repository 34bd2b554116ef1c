"""The ways in which a request to Discord fails."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

CONNECTION_LOST = (aiohttp.ClientError, ConnectionError)
NOT_DELIVERED = (discord.HTTPException, *CONNECTION_LOST)

ALREADY_ANSWERED = 40060
NOT_PERMITTED = {50001, 50013}

_THREAD_CLOSED = "This thread is archived or locked. Reopen it, or play in its channel."
CLOSED_THREADS = {50083: _THREAD_CLOSED, 160005: _THREAD_CLOSED}
BLOCKED_CONTENT = {
    20009: "Discord took a picture in the message for explicit content.",
    40005: "That file is larger than this server lets Igor send.",
    200000: (
        "This server's AutoMod blocked the message. Reword the name or comment that it caught, "
        "or have a moderator exempt this channel in Server Settings → AutoMod."
    ),
    240000: (
        "Discord blocked a link in the message as harmful. "
        "Remove it from the portrait, note or comment that holds it."
    ),
    400001: "Discord has limited file uploads in this server. Its owner can ask Discord why.",
}
"""Refusals of what a message holds, so a plainer one may get through."""


async def retrying(request: Callable[[], Awaitable[T]]) -> T:
    """Make a request, and once more if the connection is lost.

    discord.py does so itself only for the error numbers of macOS and Windows.
    """
    try:
        return await request()
    except CONNECTION_LOST:
        return await request()

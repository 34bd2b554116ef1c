"""The one response that Discord takes for an interaction. All after it is an edit or a follow-up.

A request can land although its connection fails, and the next is then refused as a second
response. discord.py counts neither as made, so its `is_done` cannot be relied on.
"""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TypeVar

import discord

from bot.core.discord_errors import ALREADY_ANSWERED, CONNECTION_LOST, retrying

T = TypeVar("T")


class Kind(Enum):
    MESSAGE = auto()
    EDIT = auto()
    FORM = auto()
    ACKNOWLEDGEMENT = auto()
    """It shows nothing, and leaves the clicked message to be edited."""
    THINKING_PUBLICLY = auto()
    THINKING_PRIVATELY = auto()


class FirstResponse:
    def __init__(self) -> None:
        self.kind: Kind | None = None
        """What Discord has taken, if anything."""
        self._unconfirmed: Kind | None = None

    async def make(self, kind: Kind, request: Callable[[], Awaitable[T]]) -> T | None:
        """Return Discord's answer, or None if an earlier try had landed: `kind` then says which."""
        try:
            answer = await retrying(request)
        except (discord.DiscordServerError, *CONNECTION_LOST):
            self._unconfirmed = self._unconfirmed or kind
            raise
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
            self.kind = self._unconfirmed or kind
            return None
        self.kind = kind
        return answer

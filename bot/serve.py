"""Running until told to stop."""

import asyncio
import contextlib
import gc
import logging
import signal
from collections.abc import Coroutine
from typing import Any

import discord

from bot.flow.client import PERMISSIONS, Igor

log = logging.getLogger(__name__)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


async def serve(bot: Igor, token: str) -> None:
    async with bot:
        await bot.login(token)
        log.info("Invite Igor to a server: %s", invite_link(bot.application_id or 0))
        # What start-up made lives for good, so the collector need not keep pausing to look at it.
        gc.freeze()
        await bot.connect()


def run_until_signalled(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C and SIGTERM both cancel the work, which lets it close what it opened."""

    async def main() -> None:
        task, loop = asyncio.ensure_future(work), asyncio.get_running_loop()
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
        await task

    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(main())

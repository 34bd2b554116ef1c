"""`igor run`, `igor demo` and `igor invite`."""

import asyncio
import contextlib
import gc
import importlib.util
import logging
import signal
import sys
from collections.abc import Coroutine
from typing import Any

import discord

from bot.app import create_bot
from bot.core.access import invite_link
from bot.core.client import Igor
from bot.hosting.diagnosis import exiting_with_the_cause
from bot.hosting.settings import (
    GET_A_TOKEN,
    application_id,
    load_settings,
    require_token,
    token_fault,
)
from bot.store import upkeep

log = logging.getLogger(__name__)

INSTALL_THE_DEMO = """\
The demo needs Igor's extra 'demo'. In a clone of Igor, run:
  pip install ".[demo]"
or just: make demo"""
DEMO_MODULES = ("simcord", "markdown_it", "linkify_it", "regex")


def run() -> None:
    settings = load_settings()
    token = require_token(settings)
    try:
        upkeep.make_private(settings.data_dir)
    except OSError as error:
        sys.exit(f"Igor cannot use its data folder ({error}). Set IGOR_DATA_DIR to another.")
    discord.utils.setup_logging(level=logging.INFO)
    # discord.py's debug lines hold whole messages and interaction tokens, so only ours go lower.
    logging.getLogger().setLevel(max(logging.INFO, getattr(logging, settings.log_level)))
    logging.getLogger("bot").setLevel(settings.log_level)
    shards = settings.shard_count, settings.shard_ids
    with exiting_with_the_cause():
        run_until_signalled(serve(create_bot(settings.data_dir, None, *shards), token))


def demo(*, open_browser: bool) -> None:
    if not all(map(importlib.util.find_spec, DEMO_MODULES)):
        sys.exit(INSTALL_THE_DEMO)
    from bot.demo.server import serve_demo  # noqa: PLC0415

    run_until_signalled(serve_demo(open_browser=open_browser))


def invite() -> None:
    token = load_settings().token.get_secret_value()
    if not (application := application_id(token)):
        sys.exit(f"{token_fault(token)} {GET_A_TOKEN}")
    print(invite_link(application))


async def serve(bot: Igor, token: str) -> None:
    async with bot:
        await bot.login(token)
        log.info("Invite Igor to a server: %s", invite_link(bot.application_id or 0))
        # What start-up made lives for good, so the collector need not keep pausing to look at it.
        gc.freeze()
        bot.dice_emoji.start(uploads=bot.is_first_process)
        try:
            await bot.connect()
        except asyncio.CancelledError:
            log.info("Stopping, once the commands under way are answered.")
            raise


def run_until_signalled(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C and SIGTERM both cancel the work, which lets it close what it opened."""

    async def main() -> None:
        task, loop = asyncio.ensure_future(work), asyncio.get_running_loop()
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
        await task

    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(main())

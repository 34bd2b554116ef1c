"""Serves the demo on this computer until its page is closed or it is interrupted."""

import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.demo import harbor, internals, page, tour
from bot.demo.stage import DemoDice, Stage

# SimCord's own five seconds are short for a slow laptop.
PATIENCE = 60


@asynccontextmanager
async def open_stage(*, dice_emoji: bool = False) -> AsyncIterator[Stage]:
    with tempfile.TemporaryDirectory(prefix="igor-demo-") as scratch:
        dice = DemoDice()
        bot = create_bot(Path(scratch), dice)
        try:
            async with simcord.run(bot, check_errors=False, settle_timeout=PATIENCE) as env:
                internals.hurry(env)
                internals.ignore_background_timers(env, bot)
                internals.dress(env)
                page.patch(env, Path(scratch))
                if dice_emoji:
                    await internals.upload_dice(env, bot)
                stage = Stage(env, bot, dice, harbor.HARBOR, tour.WELCOME)
                await stage.enter(stage.home)
                await stage.offer(stage.welcome)
                yield stage
        finally:
            await bot.close()


@asynccontextmanager
async def open_page(stage: Stage) -> AsyncIterator[Preview]:
    viewers = stage.people
    async with stage.env.preview(stage.channel, viewers=viewers, layout="channel") as preview:
        page.divert_chat(preview)
        page.tick_at_each_action(preview)
        yield preview


async def serve_demo(*, open_browser: bool) -> None:
    async with open_stage(dice_emoji=True) as stage, open_page(stage) as preview:
        print(f"Igor's demo is at {preview.url}\nPress Ctrl-C to stop it.", flush=True)
        if open_browser:
            webbrowser.open(preview.url)
        await preview.wait_closed()

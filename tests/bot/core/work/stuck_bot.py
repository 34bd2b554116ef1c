"""A bot with four exports that never end. It prints each one's answer as it stops."""

import asyncio
import sys
from functools import partial
from pathlib import Path

from bot.cogs.history import jobs as history_jobs
from bot.core import client
from bot.hosting.run import run_until_signalled
from tests.bot.core.work import jobs
from tests.wire import GM, Wire

GUILD = 1000


async def serve(data_dir, gate):
    wire = await Wire.open(data_dir)
    await wire.furnish(GUILD)
    history_jobs.export = partial(jobs.held, gate, history_jobs.__name__, "export")
    client.HEAVY_WORK_GRACE = 0.1
    exports = [wire.start(GUILD, GM, "/history export") for _ in range(4)]
    try:
        await asyncio.Event().wait()
    finally:
        await wire.bot.close()
        print(*(export.text for export in exports))


if __name__ == "__main__":
    run_until_signalled(serve(*map(Path, sys.argv[1:])))

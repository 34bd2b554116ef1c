"""What all Igor's processes keep once heavy work is over. Linux only."""

import asyncio
import gc
import sys

from tests.benchmarks.measure import under
from tests.crowds import DEATH, long_history, many_geniuses
from tests.processes import resident_megabytes
from tests.wire import GM, Wire

OLD, CROWDED, ELSEWHERE = 1000, 2000, 3000


async def figures(folder):
    wire = await Wire.open(folder)
    gc.freeze()
    await long_history(wire, OLD, 20_000)
    await many_geniuses(wire, CROWDED, 500)
    wire.join(ELSEWHERE)
    for line in (
        "/odds 9",
        "/odds 100d1000 versus:100d1000",
        "/battle forecast allies:8000 at 3 enemies:8000 at 3",
        "/history stats",
        "/history export json",
    ):
        await wire.run(OLD, GM, line)
    for line in "/next day", "/undo", DEATH:
        await wire.run(CROWDED, GM, line)
    _, [file] = await wire.run(CROWDED, GM, "/campaign export")
    await wire.run(ELSEWHERE, GM, "/campaign import", file=file)
    await wire.skip(600)
    # The system takes a moment of real time to clear a process away.
    await asyncio.sleep(1)
    megabytes = resident_megabytes()
    await wire.bot.close()
    assert "simcord" not in sys.modules
    return [under("All Igor's processes, ten minutes after heavy work", megabytes, 150, "MB")]

"""A campaign of a million entries: rolls, pages, and its heaviest work beside another's play."""

import asyncio
import gc
from functools import partial

from tests.benchmarks.forecast import LARGEST_BATTLE
from tests.benchmarks.measure import at_most_times, in_turns, longest_stall, under
from tests.crowds import long_history
from tests.wire import GM, PLAYER, Wire

SMALL, LARGE, NEIGHBOUR, ELSEWHERE = 1000, 2000, 3000, 4000
ROLL = "/roll int+science"


async def _rolling_during(wire, guild, work):
    """The times of rolls made every 10 ms while the work runs, and the loop's longest stall."""
    work, rolls = asyncio.ensure_future(work), []
    watcher = asyncio.create_task(longest_stall(work))
    while not work.done():
        rolls.append((await wire.run(guild, PLAYER, ROLL))[0])
        await asyncio.sleep(0.01)
    return rolls, await watcher


async def _heavy_work(wire):
    await wire.run(LARGE, GM, LARGEST_BATTLE)
    await wire.run(LARGE, GM, "/odds 100d1000 versus:100d1000")
    await wire.run(LARGE, GM, "/history stats")
    await wire.run(LARGE, GM, "/history export json")
    _, parts = await wire.run(LARGE, GM, "/campaign export")
    files = {f"part{n}" if n > 1 else "file": part for n, part in enumerate(parts, start=1)}
    await wire.run(ELSEWHERE, GM, "/campaign import", **files)


async def _searches(wire):
    """Filters that match next to nothing, and a recap of it all."""
    for line in ("character:Vesna kind:roll chapter:2", "character:Vesna kind:battle chapter:1"):
        await wire.run(LARGE, PLAYER, f"/history show {line}")
    await wire.run(LARGE, PLAYER, "/history show kind:sheet chapter:1 character:Vesna")
    await wire.run(LARGE, GM, "/next chapter")


async def figures(folder):
    wire = await Wire.open(folder)
    await long_history(wire, SMALL, 1000)
    await long_history(wire, LARGE, 1_000_000)
    await wire.furnish(NEIGHBOUR)
    wire.join(ELSEWHERE)
    gc.freeze()

    async def took(guild, line):
        return (await wire.run(guild, PLAYER, line))[0]

    found = []
    for work, line in [("A first page of history", "/history show"), ("A roll", ROLL)]:
        samples = await in_turns(300, *(partial(took, guild, line) for guild in (LARGE, SMALL)))
        found.append(at_most_times(f"{work} with 1,000,000 entries, against 1,000", *samples, 1.2))
    rolls, _ = await _rolling_during(wire, LARGE, _searches(wire))
    found.append(
        under("The slowest roll there during the worst filters", max(rolls) * 1000, 1500, "ms")
    )

    idle, _ = await _rolling_during(wire, NEIGHBOUR, asyncio.sleep(5))
    busy, stall = await _rolling_during(wire, NEIGHBOUR, _heavy_work(wire))
    await wire.bot.close()
    return [
        *found,
        at_most_times("Rolls beside another guild's heaviest work, against idle", busy, idle, 2),
        under("The longest that the event loop was held meanwhile", stall * 1000, 50, "ms"),
    ]

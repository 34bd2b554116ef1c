"""A campaign of a million entries: rolls, pages, and its heaviest work beside another's play."""

import asyncio
import gc
import sqlite3
import time
from contextlib import closing
from functools import partial

from tests.benchmarks.measure import at_most_times, in_turns, under
from tests.wire import GM, PLAYER, Wire

SMALL, LARGE, NEIGHBOUR, ELSEWHERE = 1000, 2000, 3000, 4000
ROLL = "/roll int+science"
LARGEST_SIDE = ", ".join(f"8000 at {prowess}" for prowess in range(11))


async def _fill(wire, guild, entries):
    """A thousand real rolls, copied over and over with new interaction ids."""
    await wire.furnish(guild)
    for _ in range(1000):
        await wire.run(guild, PLAYER, ROLL)
    with closing(sqlite3.connect(wire.bot.store.path(guild))) as db, db:
        columns = [row[1] for row in db.execute("PRAGMA table_info(history)")]
        moved = {"number": "number + :n", "action": "action + :n", "interaction": "number + :n"}
        copied = ", ".join(moved.get(column, column) for column in columns)
        for shift in range(1000, entries, 1000):
            db.execute(
                f"INSERT INTO history SELECT {copied} FROM history "
                "WHERE campaign = 1 AND number BETWEEN 3 AND 1002",
                {"n": shift},
            )
    await wire.bot.store.release(guild)


async def _rolling_during(wire, guild, work):
    """The times of rolls made every 10 ms while the work runs, and the loop's longest stall."""
    work, rolls, stalls = asyncio.ensure_future(work), [], []

    async def watch():
        while not work.done():
            started = time.perf_counter()
            await asyncio.sleep(0.001)
            stalls.append(time.perf_counter() - started)

    watcher = asyncio.create_task(watch())
    while not work.done():
        rolls.append((await wire.run(guild, PLAYER, ROLL))[0])
        await asyncio.sleep(0.01)
    await asyncio.gather(work, watcher)
    return rolls, max(stalls)


async def _heavy_work(wire):
    await wire.run(LARGE, GM, f"/battle forecast allies:{LARGEST_SIDE} enemies:{LARGEST_SIDE}")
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
    await _fill(wire, SMALL, 1000)
    await _fill(wire, LARGE, 1_000_000)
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

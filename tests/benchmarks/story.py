"""Recaps and searches in a million entries, and a start with reminders due."""

import asyncio
import gc
import logging
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from bot.store import alarms
from tests.benchmarks.measure import at_most_times, in_turns
from tests.benchmarks.shard import GUILDS
from tests.crowds import long_history
from tests.dice import seeded
from tests.wire import GM, PLAYER, Wire, snowflake, user

SMALL, LARGE = 1000, 2000
WORDS = {"common": "vesna", "rare": "harbor", "absent": "zeppelin"}
"""Every entry but the first names Vesna, and only the first names the campaign."""
DUE = GUILDS[::250]


async def _absence(wire, guild):
    """200 entries that the player misses."""
    for scene in range(10):
        await wire.run(guild, GM, f"/next scene title:Scene {scene}")
        await wire.run(guild, GM, "/note add The ferryman knows the way in")
        await wire.run(guild, GM, "/xp award 1 character:Vesna")
        for _ in range(17):
            await wire.run(guild, GM, "/roll int+science character:Vesna")


async def _history_figures(folder):
    wire = await Wire.open(folder)
    # Both campaigns miss the same story, since their dice are the same.
    for guild, entries in (SMALL, 1000), (LARGE, 1_000_000):
        wire.bot.dice = seeded(1)
        await long_history(wire, guild, entries)
        await _absence(wire, guild)
    gc.freeze()

    async def took(guild, line):
        return (await wire.run(guild, PLAYER, line))[0]

    works = [("A recap of the last 200 entries", "/recap", 1.5)]
    works += [
        (f"A search for a word that is {how}", f"/history show search:{word}", 3)
        for how, word in WORDS.items()
    ]
    found = []
    for work, line, most in works:
        samples = await in_turns(100, *(partial(took, guild, line) for guild in (LARGE, SMALL)))
        found.append(at_most_times(f"{work}, with 1,000,000 against 1,000", *samples, most))
    await wire.bot.close()
    return found


async def _start(folder):
    """Start, and print how many reminders were sent and files opened by the time all is done."""
    wire, sent = await Wire.open(folder), []

    async def send_message(channel, *, params):
        sent.append(channel)
        return {
            "id": snowflake(),
            "channel_id": channel,
            "author": user(1),
            "type": 0,
            "content": "",
        }

    wire.bot.http.send_message = send_message
    for guild in GUILDS:
        wire.join(guild)
    await wire.bot.on_shard_ready(0)
    while any(at < time.time() for at in wire.bot.alarms.due.values()):  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    print(len(sent), len(wire.bot.store._files), flush=True)
    await wire.bot.close()


async def _timed_start(folder, due):
    for guild in due:
        with closing(sqlite3.connect(folder / f"{guild}.db")) as db, db:
            db.execute("UPDATE waits SET reminders_left = 2, counted_from = 1")
        alarms.write(folder, guild, 1)
    started = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, folder, stdout=asyncio.subprocess.PIPE
    )
    counts = await process.stdout.readline()
    seconds = time.perf_counter() - started
    await process.wait()
    assert list(map(int, counts.split())) == [len(due), len(due)], counts
    return seconds


async def _start_figure(folder):
    full, empty = folder / "full", folder / "empty"
    empty.mkdir()
    wire, first = await Wire.open(full), GUILDS[0]
    await wire.furnish(first)
    await wire.run(first, GM, "/campaign rules remind_after value:24")
    await wire.run(first, GM, "/call wits")
    await wire.bot.close()
    for guild in GUILDS[1:]:
        shutil.copy(full / f"{first}.db", full / f"{guild}.db")
    samples = await in_turns(7, partial(_timed_start, full, DUE), partial(_timed_start, empty, ()))
    return at_most_times(
        "A start with 2,500 files and ten reminders due, against no files", *samples, 1.2
    )


async def figures(folder):
    return [*await _history_figures(folder), await _start_figure(folder)]


if __name__ == "__main__":
    logging.getLogger("discord").setLevel(logging.ERROR)
    asyncio.run(_start(Path(sys.argv[1])))

"""A full shard's guilds rolling in turn, so that each finds its file closed. Linux only."""

import gc
import re
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import aiosqlite

from tests.benchmarks.measure import at_most_times, under
from tests.wire import PLAYER, Wire, channel_of

GUILDS = range(1000, 2_501_000, 1000)
DURABLE = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"


def _open_files():
    return len(list(Path("/proc/self/fd").iterdir()))


def _peak_megabytes():
    return int(re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


async def _bare(file):
    started = time.perf_counter()
    async with aiosqlite.connect(file) as db:
        await db.executescript(DURABLE)
        await db.execute("INSERT INTO rolls (pool) VALUES ('int+science')")
        await db.commit()
    return time.perf_counter() - started


async def figures(folder):
    wire, first = await Wire.open(folder), GUILDS[0]
    await wire.furnish(first)
    await wire.bot.store.release(first)
    with closing(sqlite3.connect(folder / "bare")) as db:
        db.executescript(f"{DURABLE} CREATE TABLE rolls (id INTEGER PRIMARY KEY, pool)")
    for guild in GUILDS:
        shutil.copy(folder / "bare", folder / f"{guild}.bare")
    for guild in GUILDS[1:]:
        wire.join(guild)
        with (
            closing(
                sqlite3.connect(shutil.copy(folder / f"{first}.db", folder / f"{guild}.db"))
            ) as db,
            db,
        ):
            db.execute("UPDATE bindings SET channel = ?", (channel_of(guild),))
            db.execute(
                "UPDATE documents SET revision = ?", (guild,)
            )  # so no two share a cached sheet
    gc.freeze()
    ours, theirs, open_files = [], [], 0
    for guild in GUILDS:
        ours.append((await wire.run(guild, PLAYER, "/roll int+science"))[0])
        open_files = max(open_files, _open_files())
        theirs.append(await _bare(folder / f"{guild}.bare"))
    await wire.bot.close()
    assert "simcord" not in sys.modules
    return [
        at_most_times(
            "A roll in each of 2,500 closed files, against open, insert, close", ours, theirs, 2.5
        ),
        under("The main process's peak memory meanwhile", _peak_megabytes(), 150, "MB"),
        under("Its open files", open_files, 300, "files"),
    ]

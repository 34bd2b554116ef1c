"""SIGKILL at random moments under load. IGOR_TEST_KILLS=200 makes it the long run."""

import asyncio
import json
import multiprocessing
import os
import random
import sqlite3
import time
from contextlib import closing, suppress

from bot.store import upkeep
from tests.wire import GM, PLAYER, Wire

KILLS = int(os.environ.get("IGOR_TEST_KILLS", "8"))
GUILDS = (1000, 2000, 3000)
START = 12


def play_until_killed(folder, answered, furnish):
    """Every roll takes a point of Mania, and a gain gives it back."""

    async def play(wire, guild):
        while True:
            await wire.run(guild, GM, "/mania gain 1 character:Vesna")
            answered.send(guild)
            await wire.run(guild, PLAYER, "/roll int mania 1")
            answered.send(guild)

    async def main():
        wire = await Wire.open(folder)
        for guild in GUILDS:
            if furnish:
                await wire.furnish(guild)
                await wire.run(guild, PLAYER, "/character set mania_max 1000")
            wire.join(guild)
        answered.send(None)
        await asyncio.gather(*(play(wire, guild) for guild in GUILDS * 3))

    asyncio.run(main())


def stored(file):
    """The gains, the rolls, and the Mania on the sheet."""
    with closing(sqlite3.connect(file)) as db:
        counts = dict(db.execute("SELECT topic, count(*) FROM history GROUP BY topic"))
        [(body,)] = db.execute("SELECT body FROM documents WHERE kind = 'character'")
        [(changes, newest)] = db.execute(
            "SELECT (SELECT max(action) FROM undo), (SELECT max(number) FROM history)"
        )
    assert changes == newest, "an action was stored without its old state"
    return counts.get("points", 0), counts.get("roll", 0), json.loads(body)["sheet"]["mania"]


def test_every_answered_action_is_there_and_none_is_half_applied(tmp_path):
    context, chance = multiprocessing.get_context("forkserver"), random.Random(7)
    context.set_forkserver_preload(["tests.wire"])
    totals = dict.fromkeys(GUILDS, 0)
    for kill in range(KILLS):
        listening, answered = context.Pipe(duplex=False)
        igor = context.Process(target=play_until_killed, args=(tmp_path, answered, not kill))
        igor.start()
        answered.close()
        listening.recv()
        time.sleep(chance.uniform(0, 0.2))
        assert igor.is_alive()
        igor.kill()
        igor.join()
        with suppress(EOFError):
            while True:
                totals[listening.recv()] += 1
        for guild in GUILDS:
            gains, rolls, mania = stored(file := tmp_path / f"{guild}.db")
            upkeep.check(file)
            assert mania == START + gains - rolls
            assert gains + rolls >= totals[guild]
            totals[guild] = gains + rolls
    assert min(totals.values()) > KILLS

"""An attack with 100 rows on the board, against one with 10, both on SimCord."""

import time
from itertools import count

import simcord

from bot.app import create_bot
from bot.demo import internals
from tests.benchmarks.measure import at_most_times, in_turns
from tests.bot.table import Server


async def figures(folder):
    # One die in five hits, so the wounds, the history and the board all change.
    faces, seconds = count(), []
    bot = create_bot(folder, lambda sides: (8, 2, 3, 5, 4)[next(faces) % 5])
    async with simcord.run(bot) as env:
        internals.hurry(env)
        server = Server(env, folder, None)
        many, few = [await battle_of(server, rows) for rows in (100, 10)]
        attack = bot.tree.get_command("battle").get_command("attack")
        handler = attack._callback

        async def timed_handler(*arguments, **options):
            started = time.perf_counter()
            await handler(*arguments, **options)
            seconds.append(time.perf_counter() - started)

        async def run(channel):
            said = await server.player.run("/battle attack Foe 1", at=channel)
            assert "Attack: HIT" in said, said
            return seconds.pop()

        attack._callback = timed_handler
        ours, theirs = await in_turns(200, lambda: run(many), lambda: run(few))
        await bot.close()
    return [at_most_times("An attack with 100 rows on the board, against 10", ours, theirs, 2)]


async def battle_of(server, rows):
    """A campaign of its own, in which Vesna is up, with a pistol."""
    channel = server.guild.create_text_channel(f"rows-{rows}")
    await server.gm.run(f"/campaign create Rows {rows}", at=channel)
    await server.gm.run("/battle start", at=channel)
    for line in ("/character import vesna.yaml", "/gear add Light pistol", "/battle join"):
        await server.player.run(line, at=channel)
    for number in range(1, rows):
        foe = f"Foe {number} initiative:{-20 + number % 15} health:1 count:1000 attack:4"
        await server.gm.run(f"/battle add {foe} weapon:knife armor:1/0", at=channel)
    await server.gm.run("/battle next", at=channel)
    return channel

"""A wonder used on 20 targets who have 12 conditions each, against one bare target, on SimCord."""

import time

import simcord

from bot.app import create_bot
from bot.demo import internals
from tests.benchmarks.measure import at_most_times, in_turns
from tests.bot.table import Server
from tests.dice import seeded

BURDENS = "dice -1 to stealth", "stamina +1, armor 1", "wits +1", "dice +1 to mental, speed +2"


async def figures(folder):
    seconds = []
    bot = create_bot(folder, seeded(1))
    async with simcord.run(bot) as env:
        internals.hurry(env)
        server = Server(env, folder, None)
        many, one = await party_of(server, 20, conditions=11), await party_of(server, 1)
        use = bot.tree.get_command("wonder").get_command("use")
        handler = use._callback

        async def timed_handler(*arguments, **options):
            started = time.perf_counter()
            await handler(*arguments, **options)
            seconds.append(time.perf_counter() - started)

        async def run(channel, size):
            names = ", ".join(f"Subject {number}" for number in range(size))
            line = f"/wonder use Ray target:{names} pool:+20 character:Vesna"
            said = await server.gm.run(line, at=channel)
            assert "Resistance" in said, said
            return seconds.pop()

        use._callback = timed_handler
        ours, theirs = await in_turns(50, lambda: run(many, 20), lambda: run(one, 1))
        await bot.close()
    work = "A wonder on 20 targets with 12 conditions each, against one bare target"
    return [at_most_times(work, ours, theirs, 20)]


async def party_of(server, size, conditions=0):
    """A campaign of its own. The wonder's condition is each target's last."""
    channel = server.guild.create_text_channel(f"targets-{size}")
    effect = "does:size -1, dice -successes to physical pool:wits+science against:stamina+resolve"
    await server.gm.run(f"/campaign create Targets {size}", at=channel)
    for line in "/character import vesna.yaml", "/wonder add Ray axiom:metaptropi rank:1":
        await server.player.run(line, at=channel)
    await server.player.run(f"/wonder effect Ray {effect}", at=channel)
    for number in range(size):
        await server.join(f"Player {size}.{number}").run(
            f"/character create Subject {number}", at=channel
        )
        for index in range(conditions):
            burden = f"Burden {index} does:{BURDENS[index % 4]} character:Subject {number}"
            await server.gm.run(f"/condition add {burden}", at=channel)
    return channel

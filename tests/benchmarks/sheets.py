"""Commands that go through every sheet, with 500 sheets against 50."""

import asyncio
import gc
from itertools import count

from tests.benchmarks.measure import at_most_times, longest_stall, under
from tests.crowds import DEATH, NEW_LADDER, many_geniuses, many_personas
from tests.wire import GM, Wire

ROUNDS = 5
WORK = (
    ("`/next day` with 500 sheets of 100 wonders", many_geniuses, "/next day"),
    ("A death there", many_geniuses, DEATH),
    ("`/campaign rules` there", many_geniuses, "/campaign rules daily_mania value:2"),
    (
        "A new status ladder for 500 personas",
        many_personas,
        NEW_LADDER,
    ),
)


async def figures(folder):
    wire, guilds = await Wire.open(folder), count(1000, 1000)
    found, stalls = [], []
    gc.freeze()

    async def seconds(fill, sheets, line):
        await fill(wire, guild := next(guilds), sheets)
        command = asyncio.create_task(wire.run(guild, GM, line))
        stalls.append(await longest_stall(command))
        await wire.bot.store.release(guild)
        return command.result()[0]

    for work, fill, line in WORK:
        samples = [[await seconds(fill, size, line) for size in (500, 50)] for _ in range(ROUNDS)]
        found.append(at_most_times(f"{work}, against 50", *zip(*samples, strict=True), 12))
    await wire.bot.close()
    held = under("The longest that any of them held the event loop", max(stalls) * 1000, 50, "ms")
    return [*found, held]

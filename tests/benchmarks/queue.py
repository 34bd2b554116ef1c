"""One person's 30 long exports, beside a chart and an export in other servers."""

import asyncio
import gc

from tests.benchmarks.measure import Figure, at_most_times
from tests.crowds import long_history
from tests.wire import GM, PLAYER, Wire

GREEDY, CHARTING, EXPORTING = 1000, 2000, 3000
EXPORT = "/history export json"


async def figures(folder):
    wire, people = await Wire.open(folder), iter(range(GM + 100, GM + 1000))
    await long_history(wire, GREEDY, 20_000)
    for guild in CHARTING, EXPORTING:
        await wire.furnish(guild)
    gc.freeze()

    async def charts(count):
        # Each from another person, since one person's jobs have a rate.
        return [(await wire.run(CHARTING, next(people), "/odds 9"))[0] for _ in range(count)]

    await charts(2)
    before = await charts(10)
    exports = [asyncio.create_task(wire.run(GREEDY, PLAYER, EXPORT)) for _ in range(30)]
    await exports[0]
    busy = await charts(20)

    def finished():
        return sum(export.done() for export in exports)

    waits = []
    for _ in range(3):
        # An export that has ended but is still being sent is not one that was waited for.
        await asyncio.sleep(0.1)
        earlier = finished()
        await wire.run(EXPORTING, GM, EXPORT)
        waits.append(finished() - earlier)
    assert finished() < len(exports), "the queue ran out before the measuring did"
    await asyncio.gather(*exports)
    idle = before + await charts(10)
    await wire.bot.close()
    return [
        at_most_times("`/odds 9` beside 30 exports of 20,000 entries, against idle", busy, idle, 3),
        Figure(
            "Those that a third server's export waits for",
            "",
            "",
            str(max(waits)),
            "at most 1",
            max(waits) <= 1,
        ),
    ]

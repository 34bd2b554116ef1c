"""/party in a huge campaign, against a fresh one with the same party and the same things waiting.

IGOR_BENCH_ENTRIES tries it with a shorter history.
"""

import gc
import os
from functools import partial

from tests.benchmarks.measure import at_most_times, in_turns
from tests.crowds import busy_party, long_history
from tests.wire import GM, Wire

FRESH, HUGE = 1000, 2000
ENTRIES = int(os.environ.get("IGOR_BENCH_ENTRIES", "1000000"))


async def figures(folder):
    wire = await Wire.open(folder)
    await wire.furnish(FRESH)
    await busy_party(wire, FRESH, sheets=10)
    await long_history(wire, HUGE, ENTRIES)
    await busy_party(wire, HUGE, sheets=500)
    gc.freeze()

    async def took(guild):
        return (await wire.run(guild, GM, "/party"))[0]

    samples = await in_turns(200, partial(took, HUGE), partial(took, FRESH))
    await wire.bot.close()
    work = f"`/party` with 500 sheets and {ENTRIES:,} entries, against a fresh campaign"
    return [at_most_times(work, *samples, 2)]

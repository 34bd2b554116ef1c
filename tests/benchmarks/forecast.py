"""Each game's forecast, from the command to its reply."""

from bot.demo.micronauts import BRAKK
from tests.benchmarks.measure import at_most_times, in_turns, under
from tests.wire import GM, PLAYER, Wire

MICRONAUTS, GENIUS = 1000, 2000
FORECAST = "/micro forecast enemies:12d6+8d8+4d10"
LARGEST_SIDE = ", ".join(f"8333 at {group % 11}" for group in range(12))
LARGEST_BATTLE = f"/battle forecast allies:{LARGEST_SIDE} enemies:{LARGEST_SIDE}"


async def figures(folder):
    wire = await Wire.open(folder)
    wire.join(MICRONAUTS)
    wire.join(GENIUS)
    await wire.run(GENIUS, GM, "/campaign create The Foundry Raid")
    await wire.run(MICRONAUTS, GM, "/campaign create The Spiral Gate system:micronauts")
    for name in ("Ash", "Brakk", "Cyr", "Dox", "Eld"):
        await wire.run(MICRONAUTS, PLAYER, f"/persona create {name} traits:{BRAKK}")

    async def micronauts():
        return (await wire.run(MICRONAUTS, GM, FORECAST))[0]

    async def genius():
        return (await wire.run(GENIUS, GM, LARGEST_BATTLE))[0]

    first = await micronauts()
    later, largest = await in_turns(5, micronauts, genius)
    await wire.bot.close()
    return [
        under(
            "A Micronauts forecast, 5 against 24, slowest of five", max(later) * 1000, 2000, "ms"
        ),
        under("The same, when it has to start the worker", first * 1000, 2000, "ms"),
        at_most_times("The largest battle forecast with its chart, against it", largest, later, 4),
    ]

"""A Micronauts forecast, from the command to its reply."""

from bot.demo.micronauts import BRAKK
from tests.benchmarks.measure import under
from tests.wire import GM, PLAYER, Wire

GUILD = 1000
FORECAST = "/micro forecast enemies:12d6+8d8+4d10"


async def figures(folder):
    wire = await Wire.open(folder)
    wire.join(GUILD)
    await wire.run(GUILD, GM, "/campaign create The Spiral Gate system:micronauts")
    for name in ("Ash", "Brakk", "Cyr", "Dox", "Eld"):
        await wire.run(GUILD, PLAYER, f"/persona create {name} traits:{BRAKK}")
    first, *later = [(await wire.run(GUILD, GM, FORECAST))[0] * 1000 for _ in range(6)]
    await wire.bot.close()
    return [
        under("A Micronauts forecast, 5 against 24, slowest of five", max(later), 2000, "ms"),
        under("The same, when it has to start the worker", first, 2000, "ms"),
    ]

"""Each game's forecast, from the command to its reply."""

from bot.demo.micronauts import BRAKK
from tests.benchmarks.measure import at_most_times, in_turns, under
from tests.wire import GM, PLAYER, Wire

MICRONAUTS, GENIUS = 1000, 2000
FORECAST = "/micro forecast enemies:12d6+8d8+4d10"
LARGEST_SIDE = ", ".join(f"8333 at {group % 11}" for group in range(12))
LARGEST_BATTLE = f"/battle forecast allies:{LARGEST_SIDE} enemies:{LARGEST_SIDE}"
WEAPONS = "Sword", "Heavy pistol", "Knife"


async def prepare_horde(wire):
    """Ten armed characters, and an encounter of 100 rows that all differ."""
    for number in range(10):
        traits = f"str 3, dex 3, wits {number % 3 + 1}, weaponry 3, firearms {number % 4 + 1}"
        await wire.run(GENIUS, PLAYER, f"/character create Hero {number} traits:{traits}")
        await wire.run(GENIUS, PLAYER, f"/gear add {WEAPONS[number % 3]} character:Hero {number}")
    for number in range(100):
        stats = f"attack:{number % 7 + 1} health:{number % 11 + 3} defense:{number % 4}"
        foe = f"Foe {number} initiative:{number % 5} {stats} weapon:{WEAPONS[number % 3]}"
        await wire.run(GENIUS, GM, f"/battle add {foe} encounter:Horde")


async def figures(folder):
    wire = await Wire.open(folder)
    wire.join(MICRONAUTS)
    wire.join(GENIUS)
    await wire.run(GENIUS, GM, "/campaign create The Foundry Raid")
    await wire.run(MICRONAUTS, GM, "/campaign create The Spiral Gate system:micronauts")
    for name in ("Ash", "Brakk", "Cyr", "Dox", "Eld"):
        await wire.run(MICRONAUTS, PLAYER, f"/persona create {name} traits:{BRAKK}")
    await prepare_horde(wire)

    async def micronauts():
        return (await wire.run(MICRONAUTS, GM, FORECAST))[0]

    async def genius():
        return (await wire.run(GENIUS, GM, LARGEST_BATTLE))[0]

    async def encounter():
        return (await wire.run(GENIUS, GM, "/battle forecast encounter:Horde"))[0]

    first = await micronauts()
    later, largest, sized_up = await in_turns(5, micronauts, genius, encounter)
    await wire.bot.close()
    return [
        under(
            "A Micronauts forecast, 5 against 24, slowest of five", max(later) * 1000, 2000, "ms"
        ),
        under("The same, when it has to start the worker", first * 1000, 2000, "ms"),
        at_most_times("The largest battle forecast with its chart, against it", largest, later, 4),
        at_most_times("Sizing up 100 rows and 10 characters, against that", sized_up, largest, 3),
    ]

"""Six uploads at once of the worst sheets, beside rolls and an import in other servers."""

import asyncio
import gc
from contextlib import suppress
from functools import partial
from itertools import count
from statistics import quantiles

from rules import limits
from rules.errors import RuleError
from rules.genius.game import GENIUS
from rules.reading import sheets
from tests.benchmarks.measure import Figure, at_most_times, timed
from tests.benchmarks.worst_sheets import FILES, WORST
from tests.examples import VESNA_FILE
from tests.wire import GM, PLAYER, Wire

UPLOADING, ROLLING, IMPORTING = 1000, 2000, 3000
IMPORT = "/character import"
ROUNDS = 4
PAUSE = 0.005
"""Between rolls, so that they are spread over the uploads and leave the worker some processor."""


def read(data):
    with suppress(RuleError):
        sheets.read_file(data, GENIUS)


def costliest(how_many):
    """Return the files that take the longest to read, each as long as its limit allows."""
    files = [
        make(limits.SHEET_BYTES.most if name in FILES else limits.SHEET_TEXT.most).encode()
        for name, make in WORST.items()
    ]
    return sorted(files, key=lambda data: timed(partial(read, data)))[-how_many:]


def slowest_hundredth(seconds):
    return [quantiles(seconds, n=100)[-1]]


async def figures(folder):
    worst, wire, people = costliest(6), await Wire.open(folder), count(GM + 100)
    for guild in UPLOADING, ROLLING, IMPORTING:
        await wire.furnish(guild)
    # An update is the longer way in, since it also compares the sheet with the stored one.
    update = partial(wire.run, IMPORTING, PLAYER, IMPORT, file=("vesna.yaml", VESNA_FILE))
    await update()
    gc.freeze()

    def upload():
        person = next(people)
        return [wire.start(UPLOADING, person, IMPORT, file=("ada.txt", data)) for data in worst]

    def finished(uploads):
        return sum(one.task.done() for one in uploads)

    async def roll():
        await asyncio.sleep(PAUSE)
        return (await wire.run(ROLLING, PLAYER, "/roll wits + science"))[0]

    async def rolls_during(uploads):
        seconds = []
        while finished(uploads) < len(uploads):
            seconds.append(await roll())
        assert all(one.said and "went wrong" not in one.text for one in uploads)
        return seconds

    async def waited_for(uploads):
        # The others are queued by the time that the first is answered.
        await asyncio.wait([one.task for one in uploads], return_when=asyncio.FIRST_COMPLETED)
        earlier = finished(uploads)
        await update()
        assert earlier < len(uploads) - 1, "the queue ran out before the measuring did"
        return finished(uploads) - earlier

    busy, idle, waits = [], [], []
    for _ in range(ROUNDS):
        uploads = upload()
        seconds, waited = await asyncio.gather(rolls_during(uploads), waited_for(uploads))
        busy += seconds
        idle += [await roll() for _ in seconds]
        waits.append(waited)
    await wire.bot.close()
    return [
        at_most_times(
            "`/roll` at the 99th percentile beside six of the worst sheets, against idle",
            slowest_hundredth(busy),
            slowest_hundredth(idle),
            3,
        ),
        Figure(
            "Those that a third server's import waits for",
            "",
            "",
            str(max(waits)),
            "at most 1",
            max(waits) <= 1,
        ),
    ]

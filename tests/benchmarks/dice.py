"""The rules alone, against other libraries."""

from statistics import fmean

import d20
import icepool

from bot.dice import fair_die
from rules import names
from rules.genius.acting import rolls, sheet_pools
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import notation, odds, prospects
from rules.genius.dice.pools import Throw
from tests.benchmarks.measure import timed, times_faster
from tests.examples import RULES, vesna

# As the manual types them, for Vesna. Beside each is d20's nearest, with her dice worked out.
TYPICAL_POOLS = {
    "7": "7d10e10k>7ma1",
    "7 9again": "7d10e>8k>7ma1",
    "2d6+1": "2d6+1",
    "int+science": "8d10e10k>7ma1",
    "int+science wp": "11d10e10k>7ma1",
    "Wits + Animal Ken - 1": "1d10e10k>7ma1",
    "dex+firearms+2 rote": "7d10ro<8e10k>7ma1",
    "dex+larceny # picking the lock": "2d10e10k>7ma1 picking the lock",
    "dex+stealth-2 (darkness)": "3d10e10k>7ma1 [darkness]",
    "int+science.optics 9again wp # calibrating the lens": "12d10e>8k>7ma1 calibrating the lens",
}


def _pool(text):
    return sheet_pools.build(notation.parse(text), None)


def _compare(work, rounds, ours, theirs, least):
    samples = [(timed(ours), timed(theirs)) for _ in range(rounds)]
    return times_faster(work, *zip(*samples, strict=True), least)


def _icepool_30():
    # A new die each time, since icepool caches sums on the die.
    face = icepool.Die([0] * 7 + [1] * 2 + [1 + icepool.Again], again_depth=9)
    return 30 @ face


def _typical_pools(rounds):
    """A sample is the mean of the ten. Each pool meets a new copy of the sheet, as in play."""
    roller, genius = d20.Roller(), vesna()

    def ours(text):
        notation.parse_line.cache_clear()
        names.key.cache_clear()
        fresh = genius.having()
        return timed(lambda: _rolled(text, fresh))

    def theirs(text):
        roller._parse_cache.clear()
        has_comment = text[-1].isalpha()
        return timed(lambda: roller.roll(text, allow_comments=has_comment).total)

    samples = [
        (fmean(map(ours, TYPICAL_POOLS)), fmean(map(theirs, TYPICAL_POOLS.values())))
        for _ in range(rounds)
    ]
    work = "Parsing and rolling ten typical pools, uncached, against d20"
    return times_faster(work, *zip(*samples, strict=True), 4)


def _rolled(text, genius):
    """What /roll does to get its dice, without the payment and the record."""
    entrant = Entrant(notation.parse_line(text), genius)
    thrown = rolls.throw(rolls.pool_of(entrant, entrant.actor(RULES)), fair_die)
    return thrown.successes if isinstance(thrown, Throw) else thrown.total


async def figures(_):
    def contest():
        spreads = (dict(enumerate(odds.successes(30))) for _ in range(2))
        return prospects.contest(*spreads)

    def icepool_contest():
        return (_icepool_30() > _icepool_30()).probability(True)

    return [
        _typical_pools(500),
        _compare(
            "Odds for 30 dice, against icepool",
            50,
            lambda: odds.outcomes(_pool("30")),
            lambda: _icepool_30().probabilities(),
            40,
        ),
        _compare("Odds for 30 against 30, against icepool", 50, contest, icepool_contest, 40),
    ]

"""Genius's throws in the statistics, wherever in a result they lie."""

from collections.abc import Iterator

from rules.fairness import Tally
from rules.genius.acting.rolled import Answered, Handful
from rules.genius.dice import odds
from rules.genius.dice.pools import Throw
from rules.model import Frozen, Result


def count_dice(result: Result, tally: Tally) -> None:
    for thrown in _thrown(result.opponent if isinstance(result, Answered) else result):
        if isinstance(thrown, Handful):
            tally.faces[thrown.sides].update(thrown.faces)
        else:
            tally.faces[10].update((*thrown.first, *thrown.rerolls, *thrown.explosions))
            tally.pools += 1
            tally.successes += thrown.successes
            tally.expected += odds.average(thrown.pool)


def _thrown(value: object) -> Iterator[Throw | Handful]:
    if isinstance(value, Throw | Handful):
        yield value
    elif isinstance(value, Frozen | tuple):
        for part in vars(value).values() if isinstance(value, Frozen) else value:
            yield from _thrown(part)

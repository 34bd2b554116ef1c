"""Random play, checked after every step. move.py says how to add a command to it."""

import os

import pytest

STEPS = {"genius": 190, "micronauts": 80}
ENOUGH = 0.8
"""The share of the moves and presses that must succeed, so that play cannot decay into refusals."""


def seeds():
    first, _, last = os.environ.get("IGOR_TEST_SEEDS", "1").rpartition("-")
    return range(int(first or 1), int(last) + 1)


def has_covered_enough(play):
    return 1 - len(play.idle) / len(play.deeds) >= ENOUGH


@pytest.mark.parametrize("seed", seeds())
@pytest.mark.parametrize("system", STEPS)
async def test_random_play_breaks_no_invariant(begin, system, seed):
    play = await begin(system, seed)
    await play.go_on(STEPS[system])
    # Any new move changes every draw, so a slow start is given time rather than a failure.
    while not has_covered_enough(play) and play.tried.total() < 3 * STEPS[system]:
        await play.go_on(10)
    await play.look_at_everything()

    print(*play.log, "Never succeeded:", *play.idle, sep="\n")
    assert has_covered_enough(play)
    assert play.succeeded.total() > play.tried.total() / 3

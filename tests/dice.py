"""Dice for tests."""

import random
from collections import deque

HIT, MISS = 8, 2


class ScriptedDice:
    """Gives the faces it was loaded with, and fails the test on any other throw."""

    def __init__(self, *faces):
        self.left = deque(faces)

    def load(self, *faces):
        assert not self.left, f"Dice left unthrown: {list(self.left)}"
        self.left.extend(faces)

    def __call__(self, sides):
        assert self.left, f"An unexpected d{sides} was thrown"
        assert self.left[0] <= sides, f"A d{sides} cannot show {self.left[0]}"
        return self.left.popleft()


def hits(successes, of):
    """Faces for a pool of that size with that many successes, none of which explodes."""
    return [HIT] * successes + [MISS] * (of - successes)


def seeded(seed):
    generator = random.Random(seed)
    return lambda sides: generator.randint(1, sides)

"""How the dice have run, against what fair dice would do."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import NormalDist

from rules.model import Result

ENOUGH_A_FACE = 5
"""The chi-squared test needs about this many throws expected of each face."""
SUSPICIOUS = 0.01


@dataclass
class Tally:
    faces: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """By the die's sides."""
    pools: int = 0
    successes: int = 0
    expected: float = 0

    def add(self, result: Result) -> None:
        for sides, face in result.faces():
            self.faces[sides][face] += 1

    def merge(self, other: "Tally") -> None:
        for sides, faces in other.faces.items():
            self.faces[sides].update(faces)
        self.pools += other.pools
        self.successes += other.successes
        self.expected += other.expected

    @property
    def dice(self) -> int:
        return sum(faces.total() for faces in self.faces.values())

    @property
    def commonest_die(self) -> int:
        return max(self.faces, key=lambda sides: self.faces[sides].total())

    @property
    def pips(self) -> tuple[int, float]:
        """All the faces added up, and what fair dice would average."""
        return (
            sum(face * count for faces in self.faces.values() for face, count in faces.items()),
            sum(faces.total() * (sides + 1) / 2 for sides, faces in self.faces.items()),
        )

    @property
    def chance_if_fair(self) -> float | None:
        """How often fair dice are at least this uneven, or None if there are too few to say."""
        statistic, freedom = 0.0, 0
        for sides, faces in self.faces.items():
            if (even := faces.total() / sides) >= ENOUGH_A_FACE:
                statistic += sum((faces[face + 1] - even) ** 2 for face in range(sides)) / even
                freedom += sides - 1
        if not freedom:
            return None
        # Wilson and Hilferty: the cube root of chi-squared is very nearly normal.
        variance = 2 / (9 * freedom)
        return 1 - NormalDist(1 - variance, variance**0.5).cdf((statistic / freedom) ** (1 / 3))

    @property
    def verdict(self) -> str:
        chance = self.chance_if_fair
        if chance is None:
            return "Too few dice have been thrown to say whether they run fair."
        if chance < SUSPICIOUS:
            return "The dice look uneven: fair ones do this in under one campaign in a hundred."
        return (
            f"The dice are running fair: fair ones are this uneven about {chance:.0%} of the time."
        )

"""Pools of d10s: their parts, the throw and its outcome."""

from enum import StrEnum
from operator import attrgetter
from typing import Literal

from pydantic import Field

from rules import limits, names
from rules.dice import Dice
from rules.model import Frozen

Again = Literal[8, 9, 10] | None
"""The lowest face that adds another die, or None for no-again."""

EXCEPTIONAL = 5
WILLPOWER_DICE = 3
_DICE = attrgetter("dice")


class Outcome(StrEnum):
    DRAMATIC_FAILURE = "dramatic failure"
    FAILURE = "failure"
    SUCCESS = "success"
    EXCEPTIONAL = "exceptional success"


class Part(Frozen):
    """One line of a pool's arithmetic."""

    label: str
    dice: int


class Pool(Frozen):
    parts: tuple[Part, ...]
    again: Again = 10
    rote: bool = False
    traits: tuple[str, ...] = Field(default=(), exclude=True)
    """The traits that it adds, for the rules that depend on them. Only the arithmetic is stored."""
    has_willpower: bool = Field(default=False, exclude=True)

    def boosted(self, *, willpower: int = 0, mania: int = 0) -> "Pool":
        """With the dice that those points buy. `points.pay` takes the points."""
        pool = self
        if willpower:
            part = Part(label="Willpower", dice=WILLPOWER_DICE)
            pool = self.but(parts=(*self.parts, part), has_willpower=True)
        return pool.plus("Mania", mania)

    @classmethod
    def of(cls, label: str, dice: int) -> "Pool":
        return cls(parts=(Part(label=label, dice=dice),))

    @property
    def size(self) -> int:
        return sum(map(_DICE, self.parts))

    @property
    def is_chance(self) -> bool:
        return self.size <= 0

    @property
    def target(self) -> int:
        """The lowest face that succeeds."""
        return 10 if self.is_chance else 8

    def plus(self, label: str, dice: int) -> "Pool":
        """The pool with one more part, unless that part is worth nothing."""
        return self.but(parts=(*self.parts, Part(label=label, dice=dice))) if dice else self

    def unitemised(self) -> "Pool":
        return self.but(parts=(Part(label="", dice=max(self.size, 0)),))


class Throw(Frozen):
    pool: Pool
    first: tuple[int, ...]
    rerolls: tuple[int, ...] = ()
    explosions: tuple[int, ...] = ()

    @property
    def successes(self) -> int:
        target = self.pool.target
        return len([face for face in self.first + self.rerolls + self.explosions if face >= target])

    @property
    def outcome(self) -> Outcome:
        if self.pool.is_chance and self.first == (1,):
            return Outcome.DRAMATIC_FAILURE
        if (successes := self.successes) >= EXCEPTIONAL:
            return Outcome.EXCEPTIONAL
        return Outcome.SUCCESS if successes else Outcome.FAILURE

    @property
    def is_memorable(self) -> bool:
        return self.outcome in {Outcome.DRAMATIC_FAILURE, Outcome.EXCEPTIONAL}

    @property
    def verdict(self) -> str:
        outcome, successes = self.outcome, self.successes
        return f"{outcome} ({successes})" if successes else outcome

    @property
    def tally(self) -> str:
        return names.count(self.successes, "success", "successes")

    def unitemised(self) -> "Throw":
        """Return it with only its pool's size, which tells nothing of a sheet."""
        return self.but(pool=self.pool.unitemised())


def roll(pool: Pool, dice: Dice) -> Throw:
    """Throw the pool, then any rote rerolls, then the dice that explosions add."""
    size, target = pool.size, pool.target
    limits.DICE.check(size)
    first = [dice(10) for _ in range(max(size, 1))]
    may_reroll = pool.rote and not (size <= 0 and first == [1])
    rerolls = [dice(10) for face in first if face < target] if may_reroll else []
    explosions = []
    latest = first + rerolls if pool.again else []
    explodes = max(pool.again or 10, target)
    while latest := [dice(10) for face in latest if face >= explodes]:
        explosions += latest
    return Throw(
        pool=pool, first=tuple(first), rerolls=tuple(rerolls), explosions=tuple(explosions)
    )

"""The base of every effect: one clause of what a wonder, a condition or a hazard does.

A new kind is one subclass of `Effect`. It is read, printed, stored and run from then on.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from re import Match
from typing import ClassVar, Protocol, Self

from rules import names
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.arms.armor import NO_ARMOR, Armor
from rules.genius.track import Wound
from rules.limits import Limit

SUCCESSES = "successes"
RANK = "rank"
AMOUNT = rf"\d{{1,9}}|success(?:es)?|{RANK}"


@dataclass(frozen=True)
class Amount:
    """A number, or the sign of `successes` or `rank` until the wonder is used."""

    value: int
    of: str = ""
    most: int = limits.EFFECT_AMOUNT.most

    @classmethod
    def read(cls, typed: str, limit: Limit = limits.EFFECT_AMOUNT) -> Self:
        sign, word = -1 if typed.startswith("-") else 1, typed.lower().lstrip("+- ")
        if not word.isdecimal():
            return cls(sign, RANK if word == RANK else SUCCESSES, limit.most)
        limit.check(int(word))
        if not int(word):
            raise RuleError("An amount of 0 does nothing.")
        return cls(sign * int(word), most=limit.most)

    def given(self, successes: int, rank: int) -> Self:
        if not self.of:
            return self
        size = min(rank if self.of == RANK else successes, self.most)
        return replace(self, value=self.value * size, of="")

    def __str__(self) -> str:
        return self.of or str(abs(self.value))

    @property
    def signed(self) -> str:
        return f"{'-' if self.value < 0 else '+'}{self}"

    def counting(self, one: str, many: str = "") -> str:
        """Return it in words, such as "2 wounds" or "a wound for each success"."""
        if not self.of:
            return names.count(abs(self.value), one, many)
        return f"1 {one} for each {'rank' if self.of == RANK else 'success'}"

    @property
    def in_words(self) -> str:
        """Return it with its sign, such as "+2" or "+1 for each success"."""
        each = f" for each {'rank' if self.of == RANK else 'success'}" if self.of else ""
        return f"{self.value:+}{each}".replace("-", "−")


class Timing(StrEnum):
    AT_ONCE = "at once"
    EACH_TURN = "a turn"
    EACH_DAY = "a day"
    THROUGHOUT = "throughout"


class Bearer(Protocol):
    """What an effect can do to whoever it lands on."""

    def hurt(self, amount: int, kind: Wound) -> None: ...
    def heal(self, amount: int, worst: Wound) -> None: ...
    def cure(self, name: str) -> None: ...
    def repair(self, points: int) -> None: ...


@dataclass(frozen=True)
class Effect(ABC):
    PATTERN: ClassVar[str]
    """The clause as it is typed, in any case."""
    EXAMPLE: ClassVar[str]

    def __init_subclass__(cls) -> None:
        KINDS.append(cls)

    @classmethod
    @abstractmethod
    def read(cls, found: Match[str]) -> "Effect | None":
        """Return what a clause that fits the pattern means, or None if it is of another kind."""

    @abstractmethod
    def __str__(self) -> str:
        """Return text that reads back as this effect."""

    @property
    @abstractmethod
    def in_words(self) -> str: ...

    @property
    @abstractmethod
    def helps(self) -> bool | None:
        """None where Igor cannot tell."""

    @property
    def timing(self) -> Timing:
        return Timing.THROUGHOUT

    def apply(self, bearer: Bearer) -> None:  # noqa: B027
        """Do what it does at once, each turn or each day."""

    @property
    def trait_changes(self) -> Mapping[str, int]:
        return {}

    @property
    def armor(self) -> Armor:
        return NO_ARMOR

    def dice_for(self, traits: Collection[str], *, is_action: bool) -> int:
        """Return what it adds to a pool of those traits."""
        return 0

    @property
    def amounts(self) -> dict[str, Amount]:
        return {name: one for name, one in vars(self).items() if isinstance(one, Amount)}

    def given(self, successes: int, rank: int) -> Self:
        """Return it with numbers in place of `successes` and `rank`."""
        amounts = {name: one.given(successes, rank) for name, one in self.amounts.items()}
        return replace(self, **amounts)


KINDS: list[type[Effect]] = []
"""In the order in which they are tried on a clause."""

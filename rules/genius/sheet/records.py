"""What Igor keeps beside a genius's sheet, where no edit or import reaches."""

from typing import Annotated

from rules.model import Frozen
from rules.state_of_play import ByDifference


class Advancement(Frozen):
    logged: Annotated[int, ByDifference] = 0
    """The unspent experience that the log accounts for."""
    spent: Annotated[int, ByDifference] = 0
    bought: dict[str, int] = {}
    """The dots that experience has paid for, by `Purchase.trait`."""


class Claims(Frozen):
    """The Willpower that Virtue and Vice have restored in one chapter."""

    chapter: int = 0
    virtue: bool = False
    vice_scenes: tuple[int, ...] = ()
    """Several scenes can be under way at once, in different threads."""


class DaysCare(Frozen):
    """The medical care that a character has had on one day, by its kind."""

    day: int = 0
    successes: dict[str, int] = {}
    finished: tuple[str, ...] = ()

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

Dice = Callable[[int], int]
"""Throws one die with that many sides."""


def draw(options: Sequence[T], dice: Dice) -> T:
    """One of the options, each equally likely."""
    return options[dice(len(options)) - 1] if len(options) > 1 else options[0]

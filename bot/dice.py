"""The real dice, from the operating system's generator."""

import secrets
from array import array
from collections.abc import Iterator

_RANGE = 2**16


def _random_numbers() -> Iterator[int]:
    # In batches: `secrets.randbelow` makes a system call a die, which adds a third to a whole roll.
    while True:
        yield from array("H", secrets.token_bytes(512))


_NUMBERS = _random_numbers()


def fair_die(sides: int) -> int:
    """Numbers past the last whole set of faces are thrown away, so that no face is favoured."""
    while (number := next(_NUMBERS)) >= _RANGE - _RANGE % sides:
        pass
    return number % sides + 1

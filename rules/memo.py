"""A cache for frozen models, which `functools` cannot hash while they hold dicts."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

M = TypeVar("M")
T = TypeVar("T")


def of_latest(derive: Callable[[M], T]) -> Callable[[M], T]:
    """Keeps the answer for one model, since a command asks about the same sheet many times."""
    latest: tuple[M, T] | None = None

    @wraps(derive)
    def remembering(model: M) -> T:
        nonlocal latest
        kept = latest
        if kept is None or kept[0] is not model:
            latest = kept = model, derive(model)
        return kept[1]

    return remembering

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any


class RuleError(Exception):
    """A refusal. Its message is plain text for the user: the cause, and what to do instead."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle it for the way back from a worker, whatever arguments a subclass takes."""
        return _unpickled, (type(self), self.args), vars(self)


def _unpickled(kind: type[RuleError], args: tuple[Any, ...]) -> RuleError:
    return kind.__new__(kind, *args)


class AmbiguousError(RuleError):
    """Typed text has two readings, or one that is only a guess. The message names them.

    `readings` gives each one's label, and all of `text` respelt to mean only that. Where `text` was
    worked out from an option, `typed` is that option's value. The refusal has a button for each
    reading, which runs the command again with it.
    """

    def __init__(
        self, message: str, text: str, readings: Mapping[str, str], typed: str | None = None
    ) -> None:
        super().__init__(message)
        self.text = text
        self.readings = readings
        self.typed = text if typed is None else typed


class UnclearNameError(RuleError):
    """Typed words fit no name, or several. The refusal has a button for each of the `offered`.

    A button runs the command again with its name in place of `typed`, in whichever option that is.
    """

    def __init__(self, message: str, typed: str, offered: Iterable[str]) -> None:
        super().__init__(message)
        self.typed = typed
        self.offered = list(offered)


class UnclearOptionError(RuleError):
    """A command may have meant one of several things.

    `suggestions` gives each one's label, with the option to set for it and its value. The refusal
    has a button for each, which runs the command again with that option set.
    """

    def __init__(self, message: str, suggestions: Mapping[str, tuple[str, str]]) -> None:
        super().__init__(message)
        self.suggestions = suggestions


@contextmanager
def as_invalid() -> Iterator[None]:
    """For a validator, whose refusal pydantic reports with its field only if it is a ValueError."""
    try:
        yield
    except RuleError as refusal:
        raise ValueError(str(refusal)) from None

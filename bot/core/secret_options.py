"""Types for the options that make a command secret.

Discord shows everyone the options behind a public answer, and a slow answer is deferred before any
result exists. So the core reads these before the handler runs.
"""

import inspect
from collections.abc import Callable
from enum import Enum, auto
from typing import Annotated, Any, Literal, get_args


class SecretMode(Enum):
    """What an option asks for when it is set."""

    PRIVATE_REPLY = auto()
    """The reply is private. The rule gives its results their audience."""
    GMS_ONLY = auto()
    """Also, only a GM may set it, and only GMs see the command's results."""


RollSecrecy = Literal["gm", "blind"]

# discord.py takes the first annotation as the option's type, and ignores the rest.
Secret = Annotated[bool, bool, SecretMode.PRIVATE_REPLY]
GmSecret = Annotated[bool, bool, SecretMode.GMS_ONLY]
SecretRollOption = Annotated[RollSecrecy, RollSecrecy, SecretMode.PRIVATE_REPLY]


def declared_by(handler: Callable[..., Any]) -> dict[str, SecretMode]:
    """Return the handler's secret options by name."""
    parameters = inspect.signature(handler).parameters.values()
    return {one.name: found for one in parameters if (found := _mode_in(one.annotation))}


def _mode_in(annotation: object) -> SecretMode | None:
    if isinstance(annotation, SecretMode):
        return annotation
    return next(filter(None, map(_mode_in, get_args(annotation))), None)

"""How a stored model declares what in it is a person's. Erasure reads nothing else."""

from collections.abc import Hashable, Mapping
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel

M = TypeVar("M", bound=BaseModel)

ERASED_USER = 1
"""Takes the place of the id of someone who has erased their data."""


class Contains(Enum):
    """What a field holds, as in `user: Annotated[int, Contains.USER]`."""

    USER = auto()
    """Someone's user id, at any depth of a document or a result."""
    OWNER = auto()
    """The user id of the person whose document this is. It is erased with them."""
    CHARACTER = auto()
    """The id of the character without whom this document means nothing."""
    NOTE = auto()
    """A document's copy of the note of an entry about its CHARACTER."""


class NoteLink(NamedTuple):
    """How a note passes between entries about one character, whoever makes them.

    An entry that `takes` what an earlier one `gives`, and has the same note, only repeats it:
    the words are still those of whoever typed them.
    """

    takes: Hashable = None
    gives: Hashable = None


def held(model: BaseModel, what: Contains) -> dict[str, Any]:
    """The model's own fields that hold this, with their values."""
    return {name: getattr(model, name) for name in _fields(type(model), what)}


def without_user(model: M, user: int) -> M:
    """The model with that person's id made nobody's."""
    changes = {name: _without_user_inside(value, user) for name, value in model}
    for name, value in held(model, Contains.USER).items():
        if value == user:
            changes[name] = ERASED_USER
    return model.model_copy(update=changes)


def _without_user_inside(value: Any, user: int) -> Any:
    if isinstance(value, BaseModel):
        return without_user(value, user)
    if isinstance(value, Mapping):
        return {key: _without_user_inside(item, user) for key, item in value.items()}
    if type(value) is tuple:
        return tuple(_without_user_inside(item, user) for item in value)
    return value


@cache
def _fields(model: type[BaseModel], what: Contains) -> list[str]:
    return [name for name, field in model.model_fields.items() if what in field.metadata]

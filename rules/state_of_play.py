"""Marks on the fields that play changes: what an import keeps, and how undo treats each."""

from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel

from rules import names
from rules.internal import Internal

M = TypeVar("M", bound=BaseModel)


class InPlay:
    """Marks a field of a sheet, or of a thing that it lists: `Annotated[int, InPlay]`."""


class Rooted:
    """Marks a switch that keeps a thing on the sheet, even if the file lists only others."""


class ByDifference:
    """Marks a count, such as Mania. Undo takes back the amount, so later changes to it stay.

    It also serves for a dict of counts, for a tuple in which items only come and go, and for text
    that is a step on one of `Game.scales`.
    """


class Latest:
    """Marks a note of what happened last. A later action overwrites it, and depends on nothing.

    With `ByDifference`, it marks a count that is reset from time to time.
    """


@dataclass(frozen=True)
class Follows:
    """Marks a field whose changes depend on those of another in its model."""

    field: str


@dataclass(frozen=True)
class UpTo:
    """Marks a model of counts that share a capacity, given as a path from the enclosing model.

    A change that fills it may have overflowed, so it depends on all that was there before.
    """

    capacity: str


class Ordered:
    """Marks a tuple of things in which each one's place matters, as in initiative."""


class NamesThing:
    """Marks a field that holds the id of a thing listed in the same document."""


def kept(old: M, new: M, given: M) -> M:
    """The new sheet or thing, with the old one's state for all that the `given` one leaves out."""
    changes: dict[str, Any] = {}
    for name, field in type(old).model_fields.items():
        had, is_given = getattr(old, name), name in given.model_fields_set
        if not is_given and (InPlay in field.metadata or Internal in field.metadata):
            changes[name] = had
        elif isinstance(had, tuple) and had and isinstance(had[0], BaseModel):
            changes[name] = _things(had, getattr(new, name))
    return new.model_copy(update=changes)


def points(model: type[BaseModel]) -> list[str]:
    """Return the fields in which play counts something up from 0, such as Mania."""
    fields = model.model_fields.items()
    return [name for name, field in fields if InPlay in field.metadata and field.default == 0]


def _things(old: tuple[Any, ...], new: tuple[Any, ...]) -> tuple[Any, ...]:
    unmatched = {names.key(thing.name): thing for thing in old}
    listed = []
    for thing in new:
        before = unmatched.pop(names.key(thing.name), None)
        listed.append(kept(before, thing, thing) if before else thing)
    return (*listed, *filter(_is_rooted, unmatched.values()))


def _is_rooted(thing: BaseModel) -> bool:
    fields = type(thing).model_fields.items()
    return any(getattr(thing, name) for name, field in fields if Rooted in field.metadata)

"""What play has done to a sheet. An import keeps it, wherever the file does not give it."""

from typing import Any, TypeVar

from pydantic import BaseModel

from rules import names
from rules.internal import Internal

M = TypeVar("M", bound=BaseModel)


class InPlay:
    """Marks a field of a sheet, or of a thing that it lists: `Annotated[int, InPlay]`."""


class Rooted:
    """Marks a switch that keeps a thing on the sheet, even if the file lists only others."""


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

"""The fields of a sheet that Igor keeps for itself, such as ids. People never see or type them."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

M = TypeVar("M", bound=BaseModel)


class Internal:
    """Marks such a field: `Annotated[int, Internal]`."""


ThingId = Annotated[int, Internal]
"""Never used twice in a campaign. It is 0 until the document that holds the thing is saved."""


def public_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    fields = model.model_fields.items()
    return {name: field for name, field in fields if Internal not in field.metadata}


def thing_ids(value: object) -> Iterator[int]:
    """Every `ThingId` in a model, at any depth."""
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            if field.annotation is int and Internal in field.metadata:
                yield getattr(value, name)
            else:
                yield from thing_ids(getattr(value, name))
    elif isinstance(value, tuple):
        for item in value:
            yield from thing_ids(item)


def as_written(sheet: BaseModel, only: set[str] | None = None) -> dict[str, Any]:
    """Plain data, as a sheet file has it."""
    return sheet.model_dump(mode="json", include=only, exclude=_unwritten(type(sheet)))


def in_place_of(old: M, new: M) -> M:
    """The new version of a thing, with all that Igor knew of the old one."""
    model = type(old)
    kept = model.model_fields.keys() - public_fields(model).keys()
    return new.model_copy(update={name: getattr(old, name) for name in kept})


@cache
def _unwritten(model: type[BaseModel]) -> dict[str, Any]:
    """Pydantic's `exclude` for the internal fields of a model, and of the things that it lists."""
    public = public_fields(model)
    left_out: dict[str, Any] = {name: True for name in model.model_fields if name not in public}
    for name, field in public.items():
        match get_args(field.annotation):
            case (type() as thing, rest) if rest is ... and issubclass(thing, BaseModel):
                left_out[name] = {"__all__": _unwritten(thing)}
    return left_out

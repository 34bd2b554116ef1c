"""Repeats a change on another version of a document, field by field.

Throughout, the change led from `before` to `after`, and `onto` is the other version.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from pydantic import BaseModel

from rules.errors import RuleError
from rules.state_of_play import ByDifference, Follows, Latest, NamesThing, Ordered, UpTo

M = TypeVar("M", bound=BaseModel)
Things = dict[Hashable, Any]


class ConflictError(Exception):
    """The change depends on something in which the two versions differ."""


class Merge:
    def __init__(self, scales: Mapping[str, Sequence[str]]) -> None:
        self._scales = scales
        self.shares_count = False
        """Whether a change so far was to a count in which the versions differ."""

    def apply(self, before: M, after: M, onto: M) -> M:
        """Return `onto` with the change made and validated, or raise ConflictError."""
        merged = self._model(before, after, onto)
        missing = _thing_ids(after) - _thing_ids(merged)
        if missing & (_named_ids(merged) - _named_ids(onto)):
            raise ConflictError
        try:
            return type(merged).model_validate_json(merged.model_dump_json(warnings=False))
        except (ValueError, RuleError):
            raise ConflictError from None

    def _value(self, before: Any, after: Any, onto: Any, name: str, marks: Sequence[Any]) -> Any:
        if before == after:
            return onto
        if before == onto:
            return after
        if ByDifference in marks:
            return self._by_difference(before, after, onto, name, resets=Latest in marks)
        if Latest in marks:
            return after
        if type(before) is type(after) is type(onto):
            match before:
                case BaseModel():
                    return self._model(before, after, onto)
                case dict():
                    return self._entries(before, after, onto)
                case tuple():
                    return self._tuple(before, after, onto, ordered=Ordered in marks)
        raise ConflictError

    def _model(self, before: M, after: M, onto: M) -> M:
        merged = {}
        for name, field in type(before).model_fields.items():
            was, now, other = (getattr(one, name) for one in (before, after, onto))
            merged[name] = self._value(was, now, other, name, field.metadata)
            for mark in field.metadata if was != now else ():
                if isinstance(mark, Follows) and vars(before)[mark.field] != vars(onto)[mark.field]:
                    raise ConflictError
                if isinstance(mark, UpTo) and was != other:
                    _check_room(attrgetter(mark.capacity)(after), was, now, merged[name])
        return onto.model_copy(update=merged)

    def _entries(self, before: Things, after: Things, onto: Things) -> Things:
        merged = {
            key: self._value(before.get(key), after.get(key), onto.get(key), "", ())
            for key in onto | after | before
        }
        return {key: value for key, value in merged.items() if value is not None}

    def _tuple(self, *versions: tuple[Any, ...], ordered: bool) -> tuple[Any, ...]:
        before, after, onto = _keyed(versions)
        merged = self._entries(before, after, onto)
        things = tuple(merged[key] for key in _order(before, after, onto, ordered) if key in merged)
        if _twins(things) > max(map(_twins, versions)):
            raise ConflictError
        return things

    def _by_difference(self, before: Any, after: Any, onto: Any, name: str, *, resets: bool) -> Any:
        self.shares_count |= not resets
        match before:
            case dict():
                counts = Counter(onto) + Counter(after) - Counter(before)
                return {key: n for key, n in counts.items() if key in after or key not in before}
            case tuple():
                return _with_items(before, after, onto)
            case str():
                return _on_scale(self._scales.get(name, ()), before, after, onto)
        count = onto + after - before
        return after if resets and (count < 0 or not after) else count


def is_tally(model: type[BaseModel]) -> bool:
    """Return whether a model holds nothing but counts, as a Health track's wounds do."""
    fields = (field for name, field in model.model_fields.items() if name not in {"id", "revision"})
    return {ByDifference in field.metadata for field in fields} == {True}


def changes_more_than_counts(before: Any, after: Any) -> bool:
    """Return whether they differ in a field that is marked neither ByDifference nor Latest."""
    if not isinstance(before, BaseModel) or type(before) is not type(after):
        return bool(before != after)
    return any(
        changes_more_than_counts(getattr(before, name), getattr(after, name))
        for name, field in type(before).model_fields.items()
        if name != "revision"
        and not (field.exclude or ByDifference in field.metadata or Latest in field.metadata)
    )


def _check_room(capacity: int, before: BaseModel, after: BaseModel, merged: BaseModel) -> None:
    """Refuse a rise in counts that reaches their capacity in either version."""
    rises = any(count > getattr(before, name) for name, count in after)
    if rises and any(sum(vars(one).values()) >= capacity for one in (after, merged)):
        raise ConflictError


def _with_items(
    before: tuple[Any, ...], after: tuple[Any, ...], onto: tuple[Any, ...]
) -> tuple[Any, ...]:
    added, items = list(after), list(onto)
    for item in before:
        if item in added:
            added.remove(item)
        elif item in items:
            items.remove(item)
        else:
            raise ConflictError
    return (*items, *added)


def _on_scale(scale: Sequence[str], before: str, after: str, onto: str) -> str:
    """Move as many steps. A move to either end may have been cut short, so it cannot be copied."""
    if not {before, onto} <= set(scale) or after not in scale[1:-1]:
        raise ConflictError
    step = scale.index(onto) + scale.index(after) - scale.index(before)
    if not 0 < step < len(scale) - 1:
        raise ConflictError
    return scale[step]


def _keyed(versions: Sequence[tuple[Any, ...]]) -> list[Things]:
    """Key each version's things by id or name, or by place if none has come or gone."""
    everything = [item for version in versions for item in version]
    if not all(isinstance(item, BaseModel) for item in everything):
        raise ConflictError
    for field in "id", "name":
        if all(hasattr(item, field) for item in everything):
            keyed = [{getattr(item, field): item for item in version} for version in versions]
            if sum(map(len, keyed)) == len(everything):
                return keyed
    if len(set(map(len, versions))) > 1:
        raise ConflictError
    return [dict(enumerate(version)) for version in versions]


def _order(before: Things, after: Things, onto: Things, ordered: bool) -> list[Hashable]:
    if list(after) == [key for key in before if key in after]:
        return list(onto)
    if list(onto) == [key for key in before if key in onto]:
        return list(after)
    if ordered:
        raise ConflictError
    return list(onto | after)


def _twins(things: Sequence[Any]) -> int:
    names = [thing.name for thing in things if hasattr(thing, "name")]
    return len(names) - len(set(names))


def _parts(value: Any) -> Iterator[BaseModel]:
    """Yield every model inside a value, at any depth."""
    for part in vars(value).values() if isinstance(value, BaseModel) else value:
        if isinstance(part, BaseModel):
            yield part
        if isinstance(part, BaseModel | tuple):
            yield from _parts(part)


def _thing_ids(document: BaseModel) -> set[int]:
    return {part.id for part in _parts(document) if hasattr(part, "id")}


def _named_ids(document: BaseModel) -> set[int]:
    return {
        getattr(part, name)
        for part in (document, *_parts(document))
        for name, field in type(part).model_fields.items()
        if NamesThing in field.metadata
    }

"""Where two sheets differ. It walks the model, so no field can be missed."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from rules import internal, names
from rules.model import Frozen

F = TypeVar("F", bound=Frozen)
Path = tuple[str, ...]
Value = str | int | bool | None

# "Attributes: Wits" says nothing that "Wits" does not.
_GROUPS = {"attributes", "skills", "axioms", "traits"}
_SHELVES = {"wonders", "capacitors", "gear"}
_LABELS = {"rested": "Rest toward healing", "does": "Effect", "against": "Resisted by"}


class _Item(dict[str, Any]):
    """A named entry of a list. It comes and goes as one change."""


class Difference(NamedTuple):
    path: Path
    before: Any
    after: Any
    is_entry: bool = False

    @property
    def values(self) -> tuple[Value, Value]:
        """A whole entry of a list counts as True."""
        was, now = (True if isinstance(v, _Item) else v for v in (self.before, self.after))
        return was, now

    @property
    def label(self) -> str:
        is_of_a_thing = self.path[0] in _SHELVES and len(self.path) > 2
        parts = self.path[1:] if self.path[0] in _GROUPS or is_of_a_thing else self.path
        titled = [names.title(part) if part == part.lower() else part for part in parts]
        if (is_of_a_thing or len(self.path) == 1) and not self.is_entry:
            titled[-1] = _LABELS.get(parts[-1], titled[-1])
        if self.path[0] == "specialties":
            return f"Specialty: {titled[1]} ({titled[2]})"
        return ": ".join(titled)


def between(before: Frozen, after: Frozen) -> Iterator[Difference]:
    unlike = {name for name, value in before if value != getattr(after, name)}
    return _differences((), *(_keyed(internal.as_written(one, unlike)) for one in (before, after)))


def renamed(before: F, after: F) -> tuple[F, list[Difference]]:
    """Find the things that kept their id under a new name. Return `before` with those names."""
    found: list[Difference] = []
    for field, listed in before:
        old, new = _names_by_id(listed), _names_by_id(getattr(after, field))
        # A name that another thing had is compared with that thing, as in a file.
        fresh = {id_: new[id_] for id_ in old if id_ in new and new[id_] not in old.values()}
        if fresh:
            found += (Difference((field, "Renamed"), old[id_], name) for id_, name in fresh.items())
            things = tuple(one.but(name=fresh.get(one.id, one.name)) for one in listed)
            before = before.but(**{field: things})
    return before, found


def _names_by_id(value: Any) -> dict[int, str]:
    things = value if isinstance(value, tuple) else ()
    return {one.id: one.name for one in things if getattr(one, "id", 0)}


def shown(value: Any) -> str:
    if isinstance(value, dict):
        had = {names.title(key): item for key, item in value.items() if item}
        return ", ".join(k if v is True else f"{k} {shown(v)}" for k, v in had.items()) or "yes"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in {None, ""} else str(value)


def _keyed(value: Any) -> Any:
    """The value with each list keyed by its entries' names, so that order does not count."""
    if isinstance(value, dict):
        return {key: _keyed(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    return dict(
        (item.pop("name"), _Item(_keyed(item))) if isinstance(item, dict) else (str(item), True)
        for item in value
    )


def _differences(path: Path, was: Any, now: Any) -> Iterator[Difference]:
    if was == now:
        return
    came_or_went = isinstance(was, _Item) != isinstance(now, _Item)
    if came_or_went or not (isinstance(was, dict) or isinstance(now, dict)):
        yield Difference(path, was, now, came_or_went)
        return
    for key, either in ((was or {}) | (now or {})).items():
        values = _at(was, key, either), _at(now, key, either)
        if either is True and (key in (was or {})) != (key in (now or {})):
            yield Difference((*path, key), *values, is_entry=True)
        else:
            yield from _differences((*path, key), *values)


def _at(holder: dict[str, Any] | None, key: str, either: Any) -> Any:
    """An entry that is not listed is a no, and a trait that is not listed has 0 dots."""
    if holder is not None and key in holder:
        return holder[key]
    if isinstance(either, bool):
        return False
    return 0 if isinstance(either, int) and holder is not None else None

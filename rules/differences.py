"""Where two sheets differ. It walks the model, so no field can be missed."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules import internal, names
from rules.model import Frozen

Path = tuple[str, ...]
Value = str | int | bool | None


class _Item(dict[str, Any]):
    """A named entry of a list. It comes and goes as one change."""


class Difference(NamedTuple):
    path: Path
    before: Any
    after: Any

    @property
    def values(self) -> tuple[Value, Value]:
        """A whole entry of a list counts as True."""
        was, now = (True if isinstance(v, _Item) else v for v in (self.before, self.after))
        return was, now

    @property
    def label(self) -> str:
        # "Attributes: Wits" says nothing that "Wits" does not.
        grouped = self.path[0] in {"attributes", "skills", "axioms", "traits"}
        parts = self.path[1:] if grouped else self.path
        return ": ".join(names.title(part) if part == part.lower() else part for part in parts)


def between(before: Frozen, after: Frozen) -> Iterator[Difference]:
    unlike = {name for name, value in before if value != getattr(after, name)}
    return _differences((), *(_keyed(internal.as_written(one, unlike)) for one in (before, after)))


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
        yield Difference(path, was, now)
        return
    was, now = was or {}, now or {}
    for key in was | now:
        yield from _differences((*path, key), was.get(key), now.get(key))

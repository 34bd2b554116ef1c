"""What a game supplies so that campaigns and sheet handling can serve it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules import names
from rules.character import Character
from rules.house_rules import HouseRules
from rules.model import Change, Frozen

S = TypeVar("S", bound=Frozen)
R = TypeVar("R", bound=HouseRules)

Path = tuple[str, ...]
Value = str | int | bool | None


@dataclass(frozen=True)
class Section(Generic[S, R]):
    """A part of a sheet as one box of a form."""

    label: str
    example: str
    write: Callable[[S], str]
    read: Callable[[S, str, R], S]


@dataclass(frozen=True)
class Pick(Generic[S]):
    """A trait that guided creation offers as a menu."""

    trait: str
    options: tuple[str, ...]
    current: Callable[[S], str]


@dataclass(frozen=True)
class Game(Generic[S, R]):
    system: str
    title: str
    sheet_command: str
    elsewhere: str
    """What to say when another game's command is used in a campaign of this one."""
    sheet: type[S]
    character: type[Character[S]]
    house_rules: type[R]
    complete: Callable[[S, R], S]
    """Fills in what a new or imported sheet leaves out, and checks it against the house rules."""
    set_traits: Callable[[S, str, R], S]
    is_gain: Callable[[Path, Value, Value], bool]
    new_day: Callable[[S, R], S]
    under_new_rules: Callable[[S, R, R], S]
    """The sheet once the house rules have gone from the first to the second."""
    edit_form: tuple[Section[S, R], ...]
    guide_menus: tuple[Pick[S], ...]
    guide_forms: Mapping[str, tuple[Section[S, R], ...]]

    def compare(self, before: S, after: S) -> tuple[Change, ...]:
        """Every difference between two sheets. It walks the model, so no field can be missed."""
        unlike = {name for name, value in before if value != getattr(after, name)}
        old, new = (_keyed(one.model_dump(mode="json", include=unlike)) for one in (before, after))
        return tuple(
            Change(
                label=_label(path),
                before=_show(was),
                after=_show(now),
                gain=self.is_gain(path, *(True if isinstance(v, _Item) else v for v in (was, now))),
            )
            for path, was, now in _differences((), old, new)
        )


class _Item(dict[str, Any]):
    """A named entry of a list. It comes and goes as one change."""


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


def _differences(path: Path, was: Any, now: Any) -> Iterator[tuple[Path, Any, Any]]:
    came_or_went = isinstance(was, _Item) != isinstance(now, _Item)
    if not came_or_went and (isinstance(was, dict) or isinstance(now, dict)):
        was, now = was or {}, now or {}
        for key in was | now:
            yield from _differences((*path, key), was.get(key), now.get(key))
    elif came_or_went or was != now:
        yield path, was, now


def _label(path: Path) -> str:
    # "Attributes: Wits" says nothing that "Wits" does not.
    if path[0] in {"attributes", "skills", "axioms", "traits"}:
        path = path[1:]
    return ": ".join(map(names.title, path))


def _show(value: Any) -> str:
    if isinstance(value, dict):
        had = {names.title(key): item for key, item in value.items() if item}
        return ", ".join(k if v is True else f"{k} {_show(v)}" for k, v in had.items()) or "yes"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in {None, ""} else str(value)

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
    edit_form: tuple[Section[S, R], ...]
    guide_menus: tuple[Pick[S], ...]
    guide_forms: Mapping[str, tuple[Section[S, R], ...]]

    def compare(self, before: S, after: S) -> tuple[Change, ...]:
        """Every difference between two sheets. It walks the model, so no field can be missed."""
        old, new = (dict(_leaves((), sheet.model_dump(mode="json"))) for sheet in (before, after))
        return tuple(
            Change(
                label=_label(path),
                before=_show(old.get(path)),
                after=_show(new.get(path)),
                gain=self.is_gain(path, old.get(path), new.get(path)),
            )
            for path in old | new
            if old.get(path) != new.get(path) and (old.get(path) or new.get(path))
        )


def _leaves(path: Path, value: Any) -> Iterator[tuple[Path, Value]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves((*path, key), item)
    elif isinstance(value, list):
        for item in value:
            if isinstance(item, dict):
                details = {key: detail for key, detail in item.items() if key != "name"}
                yield from _leaves((*path, item["name"]), details)
            else:
                yield (*path, str(item)), True
    else:
        yield path, value


def _label(path: Path) -> str:
    # "Attributes: Wits" says nothing that "Wits" does not.
    if path[0] in {"attributes", "skills", "axioms", "traits"}:
        path = path[1:]
    return ": ".join(map(names.title, path))


def _show(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in {None, ""} else str(value)

"""What a table would retell of its history, by rule. Each result has its say as a `StoryPart`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, get_args

from pydantic import BaseModel

from rules.entry import Entry
from rules.model import Result, StoryPart, Topic, Weight

CHANGES_OF_A_KIND = 3


def retold(result: Result) -> str:
    """Return what a recap says of a result, without its comment. For most that is nothing."""
    return ". ".join(dict.fromkeys(filter(None, (part.retold() for part in _parts(result)))))


def weight(result: Result, *, gms_only: bool) -> Weight:
    """Weigh it as its audience knows it, so that no secret decides what a player's recap has."""
    known = result if gms_only else result.for_players()
    return max((part.WEIGHT for part in _parts(known) if part.retold()), default=known.base_weight)


def line(entry: Entry) -> tuple[str, str]:
    """Return what is retold of an entry, and its comment. A note is nothing without its words."""
    result = entry.result
    told = "" if result.TOPIC == Topic.NOTE and not result.note else retold(result)
    return told, result.note if told else ""


def by_scene(entries: Iterable[Entry]) -> Iterator[tuple[int, int, list[Entry]]]:
    """Yield each chapter and scene with its entries. Threads play their scenes side by side."""
    ordered = sorted(entries, key=lambda entry: (entry.chapter, entry.scene, entry.number))
    for (chapter, scene), same in groupby(ordered, lambda entry: (entry.chapter, entry.scene)):
        yield chapter, scene, list(same)


def changes_to(name: str, entries: Sequence[Entry], most: int) -> tuple[list[str], bool]:
    """Return the latest changes to a character, oldest first, and whether there were more.

    The entries come newest first. A few of each kind are kept, so that points hide no wound.
    """
    kept: list[str] = []
    kinds, has_more = Counter[str](), False
    for entry in entries:
        lines = dict.fromkeys(filter(None, (one.change_to(name) for one in _parts(entry.result))))
        if not lines or kept[-1:] == [text := ". ".join(lines)]:
            continue
        kinds[entry.result.TAG] += 1
        if kinds[entry.result.TAG] <= CHANGES_OF_A_KIND and len(kept) < most:
            kept.append(text)
        else:
            has_more = True
    return kept[::-1], has_more


def _parts(value: object) -> Iterator[StoryPart]:
    if isinstance(value, StoryPart):
        yield value
    if isinstance(value, BaseModel):
        for name in _fields_with_parts(type(value)):
            yield from _parts(getattr(value, name))
    elif isinstance(value, tuple):
        for item in value:
            yield from _parts(item)


@cache
def _fields_with_parts(model: type[BaseModel]) -> list[str]:
    """Most of a result is dice and arithmetic, which need not be searched."""
    return [name for name, field in model.model_fields.items() if _can_hold_part(field.annotation)]


def _can_hold_part(annotation: Any) -> bool:
    if arguments := get_args(annotation):
        return any(map(_can_hold_part, arguments))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return issubclass(annotation, StoryPart) or bool(_fields_with_parts(annotation))
    return False

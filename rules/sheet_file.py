"""Sheet files, for any game: the sheet's own model says how each value is read."""

import json
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, EnumType
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError, create_model

from rules import internal, limits, names, values, yaml_tree
from rules.errors import RuleError
from rules.model import Frozen, Name
from rules.yaml_tree import Node, Pairs

S = TypeVar("S", bound=Frozen)

Location = tuple[str | int, ...]

NOTES = "notes"
"""The field of a sheet that takes what has no other place. It alone keeps its lines."""


class LineError(RuleError):
    def __init__(self, line: int, problem: object) -> None:
        super().__init__(f"Line {line}: {problem}")
        self.problem = str(problem)


class Stray(NamedTuple):
    """A key that the sheet has no place for, or whose value has another shape than Igor's."""

    under: Location
    key: str
    node: Node


def text_of(data: bytes) -> str:
    limits.SHEET_BYTES.check(len(data))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise RuleError("That file is not UTF-8 text. Save it as UTF-8, or paste it.") from None


def write(name: str, sheet: Frozen) -> bytes:
    fields = {"name": name} | _without_blanks(internal.as_written(sheet))
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, encoding="utf-8")


@cache
def with_name(sheet: type[Frozen]) -> type[Frozen]:
    return create_model("File", __base__=sheet, name=(Name, ...))


def _without_blanks(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_blanks(item) for item in value]
    if isinstance(value, dict):
        return {k: _without_blanks(v) for k, v in value.items() if v not in (None, "", [], {})}
    return value


class Reader:
    """Turns text nodes into the shape that a type asks for, noting the line of each.

    Given a list for strays, it puts them there instead of refusing them, but for a
    misspelt key below the top level.
    """

    def __init__(self, strays: list[Stray] | None = None) -> None:
        self._lines: dict[Location, int] = {}
        self._strays = strays

    def validated(self, sheet: type[S], fields: dict[str, Any]) -> S:
        try:
            return sheet.model_validate(fields)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            line, problem = self._line_of(error["loc"]), values.problem(error)
            raise (LineError(line, problem) if line else RuleError(problem)) from None

    def _line_of(self, location: Location) -> int | None:
        while location and location not in self._lines:
            location = location[:-1]
        return self._lines[location] if location else None

    def read(self, node: Node, annotation: Any, at: Location) -> Any:
        self._lines[at] = node.line
        kind = bare(annotation)
        what = names.title(next((p for p in reversed(at) if isinstance(p, str)), "the sheet"))
        if get_origin(kind) is tuple:
            return [
                self.read(item, get_args(kind)[0], (*at, index))
                for index, item in enumerate(_items(node))
            ]
        if _is_mapping(kind):
            if not isinstance(node.value, Pairs):
                raise LineError(node.line, f"{what} needs 'key: value' lines under it.")
            return self._mapping(node.value, kind, at)
        if not isinstance(node.value, str):
            raise LineError(node.line, f"{what} takes a single value. Check the indentation.")
        if at == (NOTES,):
            return "\n".join(map(names.tidy, node.value.strip().splitlines()))
        try:
            return _scalar(node.value, kind, what)
        except RuleError as error:
            raise LineError(node.line, error) from None

    def _mapping(self, pairs: Pairs, kind: Any, at: Location) -> dict[str, Any]:
        seen: dict[str, int] = {}
        found = {}
        for key_node, node in pairs.items:
            place = self._place(key_node, node, kind, at)
            if place is None:
                continue
            key, annotation = place
            if line := seen.get(names.key(key)):
                raise LineError(key_node.line, f"'{key}' is already given on line {line}.")
            seen[names.key(key)] = key_node.line
            is_empty_list = node.value == [] and get_origin(bare(annotation)) is tuple
            if is_empty_list or not _is_blank(node):
                found[key] = self.read(node, annotation, (*at, key))
        return found

    def _place(self, key: Node, node: Node, kind: Any, at: Location) -> tuple[str, Any] | None:
        typed, found = yaml_tree.as_text(key), _key(key, kind)
        if found is None:
            known, shown = _known_keys(kind), typed[:60]
            if self._strays is None or (at and names.misspelt(shown, known)):
                raise LineError(key.line, f"'{shown}' is not a key here.{names.hint(shown, known)}")
        elif self._strays is None or at or _is_blank(node) or _has_shape(node, bare(found[1])):
            return found
        self._strays.append(Stray(at, typed, node))
        return None


def strays_in(root: Node, kind: Any, at: Location = ()) -> Iterator[Stray]:
    """Those among the keys of mappings, whatever else is wrong with the file."""
    for key, node in root.value.items if isinstance(root.value, Pairs) else ():
        found = _key(key, kind) if isinstance(key.value, str) else None
        if found is None:
            yield Stray(at, yaml_tree.as_text(key), node)
            continue
        name, annotation = found
        if not (_is_blank(node) or _has_shape(node, bare(annotation))):
            yield Stray(at, name, node)
        elif _is_mapping(bare(annotation)):
            yield from strays_in(node, bare(annotation), (*at, name))


def _has_shape(node: Node, kind: Any) -> bool:
    if get_origin(kind) is tuple and _is_mapping(bare(get_args(kind)[0])):
        return all(isinstance(item.value, Pairs) for item in _items(node))
    return not _is_mapping(kind) or isinstance(node.value, Pairs)


def _is_mapping(kind: Any) -> bool:
    return get_origin(kind) is dict or (isinstance(kind, type) and issubclass(kind, BaseModel))


@cache
def _known_keys(kind: Any) -> dict[str, Any]:
    """With the types of their values. It is empty where any name will do."""
    if get_origin(kind) is dict:
        key_type, value_type = get_args(kind)
        return dict.fromkeys(_options(key_type), value_type)
    return {name: field.annotation for name, field in internal.public_fields(kind).items()}


def _key(node: Node, kind: Any) -> tuple[str, Any] | None:
    """Return the key as the model spells it and the type of its value, or None if it is unknown."""
    if not isinstance(node.value, str):
        raise LineError(node.line, "a key is missing before the colon.")
    known = _known_keys(kind)
    if get_origin(kind) is dict:
        key_type, value_type = get_args(kind)
        if not known:
            return names.tidy(node.value).replace("_", " "), value_type
        if isinstance(key_type, EnumType):
            # An enum may know other spellings of its members.
            with suppress(ValueError):
                return str(key_type(names.key(node.value))), value_type
    key = _keys_by_letters(kind).get(names.squash(node.value[:60]))
    return (key, known[key]) if key else None


@cache
def _keys_by_letters(kind: Any) -> dict[str, str]:
    return {names.squash(key): key for key in _known_keys(kind)}


def _items(node: Node) -> list[Node]:
    """A list, of which one item may be written without the dash."""
    items = node.value if isinstance(node.value, list) else [node]
    return [item for item in items if not _is_blank(item)]


def _is_blank(node: Node) -> bool:
    return node.value in (None, []) or (isinstance(node.value, str) and not names.tidy(node.value))


def _scalar(text: str, kind: Any, what: str) -> object:
    if kind is bool:
        return values.switch(text, what)
    if kind is int:
        return values.number(text, what)
    if options := _options(kind):
        return names.find(text[:60], options, f"value of {what}")
    return names.tidy(text)


def _options(kind: Any) -> tuple[str, ...]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return tuple(member.value for member in kind)
    return get_args(kind) if get_origin(kind) is Literal else ()


def bare(annotation: Any) -> Any:
    """The type without its constraints or `| None`."""
    if get_origin(annotation) in {Annotated, Union, UnionType}:
        return bare(next(arg for arg in get_args(annotation) if arg is not NoneType))
    return annotation

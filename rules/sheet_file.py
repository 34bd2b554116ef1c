"""Sheet files, for any game: the sheet's own model says how each value is read."""

from contextlib import suppress
from enum import Enum, EnumType
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError, create_model

from rules import internal, names, values, yaml_tree
from rules.errors import RuleError
from rules.model import Frozen, Name
from rules.yaml_tree import Node, Pairs

S = TypeVar("S", bound=Frozen)

Location = tuple[str | int, ...]


class LineError(RuleError):
    def __init__(self, line: int, problem: object) -> None:
        super().__init__(f"Line {line}: {problem}")


def read(data: bytes, sheet: type[S]) -> tuple[str, S]:
    """The name and the sheet in a file."""
    root = yaml_tree.parse(data)
    if not isinstance(root.value, Pairs):
        raise RuleError("That file is not a sheet. A sheet is YAML, with lines like 'name: Ada'.")
    reader = _Reader()
    fields = reader.read(root, _with_name(sheet), ())
    if "name" not in fields:
        raise RuleError("The sheet has no name. Add a line such as 'name: Ada'.")
    name = names.checked(fields.pop("name"))
    try:
        return name, sheet.model_validate(fields)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        line, problem = reader.line_of(error["loc"]), values.problem(error)
        raise (LineError(line, problem) if line else RuleError(problem)) from None


def write(name: str, sheet: Frozen) -> bytes:
    fields = {"name": name} | _without_blanks(internal.as_written(sheet))
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, encoding="utf-8")


@cache
def _with_name(sheet: type[Frozen]) -> type[Frozen]:
    return create_model("File", __base__=sheet, name=(Name, ...))


def _without_blanks(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_blanks(item) for item in value]
    if isinstance(value, dict):
        return {k: _without_blanks(v) for k, v in value.items() if v not in (None, "", [], {})}
    return value


class _Reader:
    """Turns text nodes into the shape that a type asks for, noting the line of each."""

    def __init__(self) -> None:
        self._lines: dict[Location, int] = {}

    def line_of(self, location: Location) -> int | None:
        while location and location not in self._lines:
            location = location[:-1]
        return self._lines[location] if location else None

    def read(self, node: Node, annotation: Any, at: Location) -> Any:
        self._lines[at] = node.line
        kind = _bare(annotation)
        what = names.title(next((p for p in reversed(at) if isinstance(p, str)), "the sheet"))
        if get_origin(kind) is tuple:
            return [
                self.read(item, get_args(kind)[0], (*at, index))
                for index, item in enumerate(_items(node))
            ]
        if get_origin(kind) is dict or (isinstance(kind, type) and issubclass(kind, BaseModel)):
            if not isinstance(node.value, Pairs):
                raise LineError(node.line, f"{what} needs 'key: value' lines under it.")
            return self._mapping(node.value, kind, at)
        if not isinstance(node.value, str):
            raise LineError(node.line, f"{what} takes a single value. Check the indentation.")
        try:
            return _scalar(node.value, kind, what)
        except RuleError as error:
            raise LineError(node.line, error) from None

    def _mapping(self, pairs: Pairs, kind: Any, at: Location) -> dict[str, Any]:
        seen: dict[str, int] = {}
        found = {}
        for key_node, node in pairs.items:
            key, annotation = _key(key_node, kind)
            if key in seen:
                raise LineError(key_node.line, f"'{key}' is already given on line {seen[key]}.")
            seen[key] = key_node.line
            if not _is_blank(node):
                found[key] = self.read(node, annotation, (*at, key))
        return found


def _key(node: Node, kind: Any) -> tuple[str, Any]:
    """The key as the model spells it, and the type of its value."""
    if not isinstance(node.value, str):
        raise LineError(node.line, "a key is missing before the colon.")
    if get_origin(kind) is dict:
        key_type, value_type = get_args(kind)
        known = dict.fromkeys(_options(key_type), value_type)
        if not known:
            return names.key(node.value), value_type
        if isinstance(key_type, EnumType):
            # An enum may know other spellings of its members.
            with suppress(ValueError):
                return str(key_type(names.key(node.value))), value_type
    else:
        known = {name: field.annotation for name, field in internal.public_fields(kind).items()}
    typed = node.value[:60]
    for key, annotation in known.items():
        if names.squash(key) == names.squash(typed):
            return key, annotation
    raise LineError(node.line, f"'{typed}' is not a key here.{names.hint(typed, known)}")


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


def _bare(annotation: Any) -> Any:
    """The type without its constraints or `| None`."""
    if get_origin(annotation) in {Annotated, Union, UnionType}:
        return _bare(next(arg for arg in get_args(annotation) if arg is not NoneType))
    return annotation

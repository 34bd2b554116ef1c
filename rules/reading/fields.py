"""A line for any field of a sheet, read and written from the model, so that none can be missed.

A thing is written as `Wonder: Ray Gun (axiom: katastrofi, rank: 2)`.
"""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from rules import internal, names, sheet_file, yaml_tree
from rules.errors import RuleError
from rules.model import Frozen
from rules.reading import markup, ratings, tokens
from rules.reading.vocabulary import Claim, Fact, Label, ListEntry, Term, Trait, Value
from rules.yaml_tree import Node

_THING = re.compile(rf"({markup.QUOTED}|[^()]+)\s*\((\w[\w ]*:.*)\)")
_LISTED = re.compile(rf"(?:{markup.QUOTED}|{tokens.BRACKETED}|[^,;])+")
_SAFE = re.compile(r"[^\W\d_]+(?:(?:\. |[ '’-])[^\W\d_]+)*")
_SAFE_IN_BRACKETS = re.compile(r"(?!null$)[^\W_]+(?:[ '’/-]{1,2}[^\W_]+)*")


def term(sheet: type[Frozen], field: str, *spellings: str, mentions: tuple[str, ...] = ()) -> Term:
    annotation = sheet.model_fields[field].annotation
    kind, name = sheet_file.bare(annotation), names.title(field)
    if kind is int:
        return Trait(name, partial(_number, field), spellings=spellings, group=field)
    label = partial(Label, name, spellings=(*spellings, _singular(field)), group=field)
    if get_origin(kind) is not tuple:
        return label(partial(_single, field, annotation))
    item = sheet_file.bare(get_args(kind)[0])
    is_thing = isinstance(item, type) and issubclass(item, BaseModel)
    read = partial(thing if is_thing else _several, field, item)
    return label(read, heads_list=True, sealed=is_thing, mentions=frozenset(mentions))


def lines(sheet: Frozen, left_out: frozenset[str]) -> Iterator[str]:
    """For each field that is not as on a blank sheet."""
    blank = internal.as_written(type(sheet)())
    for field, value in internal.as_written(sheet).items():
        if field in left_out or value == blank[field]:
            continue
        if isinstance(value, list) and isinstance(value[0], dict):
            for one, written in zip(getattr(sheet, field), value, strict=True):
                yield f"{names.title(_singular(field))}: {_thing_text(one, written)}"
        elif isinstance(value, list):
            yield f"{names.title(field)}: {', '.join(quoted(str(one)) for one in value)}"
        else:
            yield f"{names.title(field)}: {_flow(value)}"


def quoted(text: str) -> str:
    """The text in a form that is read back as it is."""
    is_safe = _SAFE.fullmatch(text) and text.lower() not in {"none", "none yet"}
    return text if is_safe else _in_quotes(text)


def unquoted(text: str) -> str:
    text = text.strip()
    if re.fullmatch(markup.QUOTED, text):
        try:
            return names.tidy(yaml_tree.as_text(yaml_tree.parse(text)))
        except RuleError:
            return text[1:-1]
    return names.tidy(text)


def entries(text: str) -> list[str]:
    """Those of a list with commas."""
    return [entry.strip(" .") for entry in _LISTED.findall(text) if entry.strip(" .")]


def thing(field: str, model: type[BaseModel], text: str) -> Iterator[Fact]:
    if found := _THING.fullmatch(text):
        keys = _read(yaml_tree.parse(f"{{{found[2]}}}"), model)
        yield ListEntry((field,), {"name": unquoted(found[1])} | keys)


def _number(field: str, claim: Claim) -> Iterator[Fact]:
    if not claim.details:
        yield Value((field,), ratings.dots(claim.ratings))


def _single(field: str, annotation: Any, text: str) -> Iterator[Fact]:
    node = yaml_tree.parse(text) if text.startswith("{") else Node(1, unquoted(text))
    yield Value((field,), _read(node, annotation, field))


def _several(field: str, annotation: Any, text: str) -> Iterator[Fact]:
    if ":" not in re.sub(markup.QUOTED, "", text):
        for entry in entries(text):
            yield ListEntry((field,), _read(Node(1, unquoted(entry)), annotation, field))


def _read(node: Node, annotation: Any, *at: str) -> Any:
    try:
        return sheet_file.Reader().read(node, annotation, at)
    except sheet_file.LineError as error:
        raise RuleError(error.problem) from None


def _singular(field: str) -> str:
    return re.sub("ies$", "y", field).removesuffix("s")


def _thing_text(one: BaseModel, written: dict[str, Any]) -> str:
    """Its Size is always given, since the brackets are what marks it as Igor's."""
    usual = {name: field.default for name, field in type(one).model_fields.items()}
    keys = {
        key: value
        for key, value in written.items()
        if key != "name" and (key == "size" or getattr(one, key) != usual[key])
    }
    return f"{quoted(written['name'])} ({_flow(keys)[1:-1]})"


def _flow(value: Any) -> str:
    """YAML on one line."""
    if isinstance(value, dict):
        pairs = (f"{_flow(k)}: {_flow(v)}" for k, v in value.items() if v is not None)
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    is_safe = isinstance(value, int) or _SAFE_IN_BRACKETS.fullmatch(value.replace("_", " ", 1))
    return str(value) if is_safe and str(value) not in {"x", "X"} else _in_quotes(value)


def _in_quotes(text: str) -> str:
    """What would be taken for a tag or an entity, even in quotes, is escaped."""
    escaped = json.dumps(text, ensure_ascii=False)
    return re.sub(r"[\[<](?=[/a-zA-Z])|&(?=[#\w]+;)", lambda m: f"\\x{ord(m[0]):x}", escaped)

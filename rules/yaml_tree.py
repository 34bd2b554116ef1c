"""A YAML file as text values that remember their lines.

Nothing is typed here, so `name: No` stays a name. The tree is built from the parser's events,
which lets deep nesting and aliases be refused before they cost anything.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from rules import limits
from rules.errors import RuleError

_EMPTY = {"", "~", "null"}
# A sheet copied from a chat message brings its code fence, and no-break spaces that YAML rejects.
_COPIED_FROM_CHAT = re.compile(r"^```\w*(?=[ \r]*$)|\xa0", re.MULTILINE)
# JSON writes an emoji as two escapes, which YAML takes for two broken characters.
_ESCAPED = re.compile(r"\\\\|(\\u[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2})")


class TooManyValuesError(RuleError):
    """Text that is YAML for this long is a file, and no stat block."""


@dataclass(frozen=True)
class Node:
    line: int
    value: "str | list[Node] | Pairs | None"


@dataclass(frozen=True)
class Pairs:
    """A mapping that keeps repeated keys, so that they can be reported."""

    items: list[tuple[Node, Node]]


def parse(text: str) -> Node:
    text = _ESCAPED.sub(_whole_character, _COPIED_FROM_CHAT.sub(" ", text))
    try:
        documents = [node for node in _nodes(_events(text), depth=0) if node.value is not None]
    except yaml.MarkedYAMLError as error:
        raise RuleError(_syntax_problem(error, text)) from None
    except yaml.YAMLError:
        raise RuleError("That file has control characters in it. Save it as plain text.") from None
    if not documents:
        raise RuleError("That file is empty. A sheet needs at least a line such as 'name: Ada'.")
    if len(documents) > 1:
        raise RuleError(f"Line {documents[1].line}: a second sheet starts. Import one at a time.")
    return documents[0]


def as_text(node: Node) -> str:
    """A node's words on one line."""
    if isinstance(node.value, Pairs):
        return ", ".join(f"{as_text(key)}: {as_text(value)}" for key, value in node.value.items)
    if isinstance(node.value, list):
        return ", ".join(map(as_text, node.value))
    return " ".join((node.value or "").split())


def _whole_character(escape: re.Match[str]) -> str:
    return json.loads(f'"{escape[1]}"') if escape[1] else escape[0]


def _events(text: str) -> Iterator[yaml.Event]:
    for seen, event in enumerate(yaml.parse(text, Loader=yaml.CBaseLoader)):
        try:
            limits.SHEET_VALUES.check(seen)
        except RuleError as error:
            raise TooManyValuesError(str(error)) from None
        yield event


def _nodes(events: Iterator[yaml.Event], depth: int) -> Iterator[Node]:
    """The nodes up to the end of the current collection."""
    limits.SHEET_DEPTH.check(depth)
    for event in events:
        line = event.start_mark.line + 1 if event.start_mark else 0
        match event:
            case yaml.ScalarEvent():
                yield Node(line, None if not event.style and event.value in _EMPTY else event.value)
            case yaml.SequenceStartEvent():
                yield Node(line, list(_nodes(events, depth + 1)))
            case yaml.MappingStartEvent():
                inside = list(_nodes(events, depth + 1))
                yield Node(line, Pairs(list(zip(inside[::2], inside[1::2], strict=True))))
            case yaml.AliasEvent():
                raise RuleError(
                    f"Line {line}: Igor does not follow YAML aliases (*{event.anchor}). "
                    "Write the value out, in quotes if it starts with a star."
                )
            case yaml.CollectionEndEvent():
                return


def _syntax_problem(error: yaml.MarkedYAMLError, text: str) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    if "\t" in "".join(text.splitlines()[line : line + 1]):
        return f"Line {line + 1}: there is a tab. YAML indents with spaces, so replace it."
    return (
        f"Line {line + 1}: this is not valid YAML ({error.problem}). "
        "Check the indentation, and put quotes around text with a colon or other punctuation."
    )

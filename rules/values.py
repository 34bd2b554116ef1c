"""Typed numbers and switches, and validation errors in plain words."""

import re
from collections.abc import Collection
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rules import names
from rules.errors import RuleError

M = TypeVar("M", bound=BaseModel)

FULL_DOTS = "●•⬤⚫"
EMPTY_DOTS = "○◦◯⚪"
_SWITCH = dict.fromkeys(("on", "yes", "true", "y", "1"), True) | dict.fromkeys(
    ("off", "no", "false", "n", "0"), False
)
_PROBLEMS = {
    "less_than_equal": "can be at most {le:,}, not {input}",
    "greater_than_equal": "must be at least {ge:,}, not {input}",
    "string_too_long": "can be at most {max_length:,} characters long",
    "string_too_short": "cannot be empty",
    "too_long": "can have at most {max_length} entries",
    "too_short": "needs at least {min_length} entries",
    "missing": "is missing",
}


def number(text: str, what: str) -> int:
    """A whole number, written in digits or as dots."""
    bare = names.plain(text).replace("\ufe0f", "")
    if re.fullmatch(r"[+-]? ?(\d{1,9}|\d{1,3}(,\d{3}){1,2})(\.0)?", bare):
        return int(re.sub(r"[ ,]|\.0$", "", bare))
    if re.fullmatch(f"[{FULL_DOTS}{EMPTY_DOTS} ]+", bare):
        return sum(dot in FULL_DOTS for dot in bare)
    raise RuleError(f"{what} must be a whole number, not '{text[:40]}'.")


def entry_number(text: str) -> int:
    """The number of an entry in the history, with or without the # that its card shows."""
    if found := re.fullmatch(r"#? ?(\d{1,9}|\d{1,3}(,\d{3}){1,2})\.?", names.plain(text)):
        return int(found[1].replace(",", ""))
    raise RuleError(
        f"An entry is the number at the bottom of its card, such as #93, not '{text[:40]}'."
    )


def switch(text: str, what: str) -> bool:
    if (value := _SWITCH.get(names.key(text))) is None:
        raise RuleError(f"{what} must be on or off (yes or no), not '{text[:40]}'.")
    return value


def problem(error: ErrorDetails) -> str:
    """One of pydantic's complaints as a sentence."""
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    what = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "That")
    what = "A name" if what == "[key]" else names.title(what)
    if wording := _PROBLEMS.get(error["type"]):
        return f"{what} {wording.format(input=error['input'], **error.get('ctx', {}))}."
    return f"{what}: {error['msg']}."


def validated(model: M, *, unchanged: Collection[str] = ()) -> M:
    """The model, checked as a whole after changes that a user asked for.

    The models in `unchanged` fields are taken as they are, which saves checking each again.
    """
    fields = model.model_dump(warnings=False, exclude=set(unchanged))
    try:
        return model.model_validate(fields | {name: getattr(model, name) for name in unchanged})
    except ValidationError as error:
        raise RuleError(problem(error.errors()[0])) from None

"""Reads a slash command typed whole, as the manual prints them."""

import difflib
import re
from collections.abc import Callable, Sequence
from typing import Any

from discord import AppCommandOptionType as Kind

from rules import names, values
from rules.errors import RuleError

Spec = dict[str, Any]


def parse(
    line: str,
    commands: Sequence[Spec],
    resolve: Callable[[Kind, str], object],
    *,
    strict: bool = False,
) -> tuple[str, dict[str, object]]:
    """The command's name and its options, from `/roll 7 versus:5`.

    Text before any option's name goes to the first option. `resolve` turns the name of a person,
    channel or file into the thing itself. `strict` refuses whatever looks like a mistyped option.
    """
    rest = line.strip().removeprefix("/")
    path: list[str] = []
    while commands:
        word, _, rest = rest.strip().partition(" ")
        spec = next((one for one in commands if one["name"] == word.lower()), None)
        if spec is None:
            known = names.hint(word, (one["name"] for one in commands))
            raise RuleError(f"There is no command /{' '.join([*path, word]).strip()}.{known}")
        path.append(spec["name"])
        options = {option["name"]: option for option in spec.get("options") or []}
        commands = [one for one in options.values() if one["type"] == Kind.subcommand.value]
    if strict:
        _refuse_mistyped_options(rest, list(options))
    texts = _texts(rest, list(options))
    return " ".join(path), {
        name: _value(text, options[name], resolve) for name, text in texts.items()
    }


def _refuse_mistyped_options(rest: str, known: list[str]) -> None:
    """Read as text, `secrt:gm` would be a remark on a public roll."""
    for found in re.finditer(r"(?P<word>[^\W\d]+)\s*[:=;]", rest):
        word, before, after = found["word"], rest[: found.start()], rest[found.end() :]
        starts_word, has_colon = not before[-1:].strip(), found[0] == f"{word}:"
        if word in known and starts_word and has_colon:
            continue
        if close := difflib.get_close_matches(word.lower(), known, n=1, cutoff=0.75):
            raise RuleError(f"'{found[0]}' is no option. Did you mean {close[0]}:…?")
        if has_colon and after[:1].isalpha():
            options = f"Its options are {names.listing(known, 'and')}." if known else "It has none."
            raise RuleError(f"This command has no option '{word}'. {options}")


def _texts(rest: str, known: list[str]) -> dict[str, str]:
    first, *pairs = re.split(rf"(?:^|\s)({'|'.join(known)}):", rest) if known else [rest]
    texts = dict(zip(pairs[::2], map(str.strip, pairs[1::2]), strict=True))
    if first.strip():
        if not known or known[0] in texts:
            raise RuleError(f"'{first.strip()}' belongs to no option. Write options as name:value.")
        texts[known[0]] = first.strip()
    return texts


def _value(text: str, option: Spec, resolve: Callable[[Kind, str], object]) -> object:
    name, kind = option["name"], Kind(option["type"])
    if kind is Kind.integer:
        return values.number(text, name)
    if kind is Kind.boolean:
        return values.switch(text, name)
    if kind is not Kind.string:
        return resolve(kind, text)
    if choices := option.get("choices"):
        return names.find(text, (choice["value"] for choice in choices), name)
    return text

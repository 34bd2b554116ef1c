"""Gear as a command describes it, with the book's tables filling in what is left out."""

import re
from typing import Any

from rules import names, values
from rules.errors import RuleError, UnclearOptionError
from rules.genius.arms import spelling
from rules.genius.arms.armor import ARMORS
from rules.genius.arms.weapons import WEAPONS, read_weapon
from rules.genius.sheet import typed_options
from rules.genius.sheet.items import Gear, listed_size
from rules.genius.traits import Skill

_TABLES = {"weapon": list(WEAPONS), "armor": list(ARMORS)}
_FIREARMS = [line for line in WEAPONS if read_weapon(line).skill is Skill.FIREARMS]
_GENERAL_TERMS = {
    "gun": _FIREARMS,
    "firearm": _FIREARMS,
    "handgun": [line for line in _FIREARMS if line.endswith(("pistol", "revolver"))],
    "armor": list(ARMORS),
    "armour": list(ARMORS),
}
_VAGUE_WORDS = {"gear", "light", "heavy", "small", "large", "great", "hard", "thick", "brass"}
"""Words of the tables that do not make something a weapon or armor, as in Climbing gear."""
_SHORTEST_SLIP = 5
"""A shorter word is a letter away from too many others, as Soap is from Sap."""


def new(name: str, **options: Any) -> Gear:
    """A name that is exactly one of the book's brings that line's figures.

    One that is only like the book's is asked about, unless the options say what it is.
    """
    name = names.checked(name)
    listed = {
        field: line for field, table in _TABLES.items() if (line := spelling.exactly(name, table))
    }
    given = listed | typed_options.filled_in(options)
    if not (given.keys() & _TABLES.keys() or given.get("clothing")):
        _ask_if_like_the_books(name)
    fields = typed_options.filled_in(given, **typed_options.ARMS_READERS)
    if (size := listed_size(listed)) is not None or (size := listed_size(given)) is not None:
        fields.setdefault("size", size)
    return Gear(name=name, **fields)


def altered(gear: Gear, **options: Any) -> Gear:
    """What becomes armor is put on."""
    fields = typed_options.filled_in(options, name=names.checked, **typed_options.ARMS_READERS)
    if not fields:
        raise RuleError("Say what to change: its size, count, weapon, armor, clothing or name.")
    if fields.get("armor") and not gear.armor and gear.carried:
        fields["worn"] = True
    return values.validated(gear.but(**fields))


def _ask_if_like_the_books(name: str) -> None:
    if lines := suggestions(name):
        raise UnclearOptionError(
            f"'{name}' could be the book's {names.listing(lines)}. "
            "Pick one to get its stats, or add a plain item with none.",
            {**lines, "A plain item": ("weapon", "none")},
        )


def suggestions(name: str) -> dict[str, tuple[str, str]]:
    """The lines that the name could mean, each with the option that would say so.

    Part of a line's name, or a slip for it, becomes that name. A name with words of its own, such
    as Grandpa's revolver, stays and is given the line's stats.
    """
    words = _words(name)
    if not words or set(words) <= _VAGUE_WORDS:
        return {}
    fields = {line: field for field, table in _TABLES.items() for line in table}
    if parts := [line for line in fields if set(words) <= set(_words(line))]:
        return {line: ("name", line) for line in parts}
    if (noun := words[-1]) == "jacket" and not names.misspelt(name, fields):
        return {}
    alike = [line for line in fields if _words(line)[-1] == noun and noun not in _VAGUE_WORDS]
    if alike := alike or _GENERAL_TERMS.get(noun, []):
        return {line: (fields[line] if len(words) > 1 else "name", line) for line in alike}
    if len(name) < _SHORTEST_SLIP:
        return {}
    if meant := names.misspelt(name, fields):
        return {meant: ("name", meant)}
    nouns = {_words(line)[-1] for line in fields if len(_words(line)) > 1}
    meant = names.misspelt(noun, nouns) if len(words) == 1 else None
    return suggestions(meant) if meant else {}


def _words(name: str) -> list[str]:
    """In lower case and the singular, without any aside in brackets."""
    words = re.findall(r"[^\W\d]+", names.key(name).partition("(")[0])
    return [re.sub(r"(?<=ax)es?$|(?<!s)s$", "", word) for word in words]

"""Applying what was typed in a form to a sheet."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from rules.character import Character
from rules.game import Section
from rules.house_rules import HouseRules

C = TypeVar("C", bound=Character[Any])


def read(
    sections: Iterable[Section[C, Any]], character: C, typed: Mapping[str, str], rules: HouseRules
) -> C:
    """Return the character with every box that was changed read onto their sheet."""
    after = character
    for section in sections:
        written = section.write(character.sheet)
        if (text := typed.get(section.label, written)) != written:
            after = section.read(after, text, rules)
    return after

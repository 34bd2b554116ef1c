"""Applying what was typed in a form to a sheet."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from rules import names
from rules.character import Character
from rules.errors import RuleError
from rules.game import Section
from rules.house_rules import HouseRules

C = TypeVar("C", bound=Character[Any])


def read(
    sections: Iterable[Section[C, Any]], character: C, typed: Mapping[str, str], rules: HouseRules
) -> C:
    """Return the character with every changed box applied. `typed` is each box's text by label.

    A box replaces all that it shows, so what an earlier box set of that is first added to its text.
    """
    after = character
    # As if nothing had been typed in the wrong box, to tell that from a box's side effects.
    without_strays = character
    for section in sections:
        shown = section.write(character.sheet)
        if (text := typed.get(section.label, shown)) == shown:
            continue
        text = _merged(text, section.write(without_strays.sheet), section.write(after.sheet))
        after = section.read(after, text, rules)
        # The box may not read without a stray, as a trait does not without its species die.
        with suppress(RuleError):
            without_strays = section.read(without_strays, section.write(after.sheet), rules)
    return after


def _merged(text: str, old: str, new: str) -> str:
    """Return the text with the changes that lead from the old lines to the new."""
    if old == new:
        return text
    old_keys, new_keys, typed_keys = (
        set(map(names.key, lines.splitlines())) for lines in (old, new, text)
    )
    replaced, present = old_keys - new_keys, old_keys | typed_keys
    added = [line for line in new.splitlines() if names.key(line) not in present]
    kept = [line for line in text.splitlines() if names.key(line) not in replaced]
    return "\n".join(added + kept)

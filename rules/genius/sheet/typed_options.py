"""A command's options, as the fields of a wonder, a piece of gear or a subject."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from rules import names, values
from rules.errors import RuleError
from rules.genius import limits, typed_text
from rules.genius.arms.armor import armor_or_none
from rules.genius.arms.weapons import weapon_or_none
from rules.genius.effects.duration import read_duration
from rules.genius.effects.effects import read_effects
from rules.genius.effects.trait_pool import read_trait_pool
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Axiom
from rules.genius.variables import spelling

ARMS_READERS: dict[str, Callable[[str], object]] = {
    "weapon": weapon_or_none,
    "armor": armor_or_none,
}


def _or_none(read: Callable[[str], object], nothing: object = None) -> Callable[[str], object]:
    return lambda text: nothing if names.key(text) in {"", "none"} else read(text)


EFFECT_READERS: dict[str, Callable[[str], object]] = {
    "does": read_effects,
    "pool": _or_none(read_trait_pool),
    "against": _or_none(read_trait_pool),
    "lasts": _or_none(read_duration),
    "about": _or_none(partial(names.plain_within, limit=limits.ABOUT), ""),
}


def read_labels(text: str, noun: str = "name") -> tuple[str, ...]:
    """A list with commas between. The word none is an empty one."""
    entries = [] if names.key(text) == "none" else typed_text.items(text)
    return tuple(names.checked(entry.strip('"'), noun) for entry in entries)


def read_faults(text: str) -> tuple[str, ...]:
    return read_labels(text, "fault")


def read_support(text: str) -> dict[Axiom, int]:
    """Reads Axioms with their dots, such as `exelixi 1, skafoi 2`."""
    support: dict[Axiom, int] = {}
    for entry in read_labels(text):
        if not (parts := re.fullmatch(r"([a-z]+)[\s:=-]*(.*)", entry, re.IGNORECASE)):
            raise RuleError(f"Igor cannot read '{entry}'. Give Axioms as exelixi 1, skafoi 2.")
        axiom = names.find(parts[1], Axiom, "Axiom", names.title)
        if axiom in support:
            raise RuleError(f"{axiom.title()} is given twice. Keep one.")
        support[axiom] = values.number(parts[2] or "1", axiom.title())
    return support


def altered_wonder(
    wonder: Wonder, holder: Genius, variables: str | None = None, **options: Any
) -> Wonder:
    """The wonder with whichever of a command's options were filled in. New armor is put on."""
    if variables is not None:
        wonder = wonder.redesigned(spelling.read(variables))
    readers: dict[str, Callable[[str], object]]
    readers = {"name": names.checked, "maker": names.checked, "faults": read_faults}
    given = filled_in(options, support=read_support, **readers, **ARMS_READERS, **EFFECT_READERS)
    if given.get("armor") and not wonder.armor and wonder.carried:
        given["worn"] = True
    wonder = wonder.but(**given)
    if names.key(wonder.maker) in {names.key(holder.name), "none"}:
        wonder = wonder.but(maker="", maker_inspiration=None)
    wonder = values.validated(wonder)
    for key in "form", "concealed":
        if key in given and given[key] != getattr(wonder, key):
            state = wonder.form if key == "form" else key
            raise RuleError(f"{wonder.name}'s variables make it {state}. Change those instead.")
    return wonder


def filled_in(options: dict[str, Any], **readers: Callable[[str], object]) -> dict[str, Any]:
    """The options that were given, with typed text turned into values by its reader."""
    given = ((key, value) for key, value in options.items() if value is not None)
    return {key: readers[key](value) if key in readers else value for key, value in given}

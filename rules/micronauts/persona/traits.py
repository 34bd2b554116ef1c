from collections.abc import Iterable
from enum import StrEnum

from rules import names
from rules.errors import RuleError


class Trait(StrEnum):
    STRENGTH = "strength"
    PRECISION = "precision"
    DUEL = "duel"
    BLAST = "blast"
    AGILITY = "agility"
    FLY = "fly"
    PILOT = "pilot"
    WEAPON = "weapon"
    ENDURANCE = "endurance"
    ARMOUR = "armour"
    TECHNICAL = "technical"
    FATE = "fate"
    CALLING = "calling"

    @classmethod
    def _missing_(cls, value: object) -> "Trait | None":
        return cls.ARMOUR if value == "armor" else None


class WeaponKind(StrEnum):
    MELEE = "melee"
    BLAST = "blast"


BONUSES = Trait.FATE, Trait.CALLING
GROUPS = {
    "Fighting": (Trait.STRENGTH, Trait.PRECISION, Trait.DUEL, Trait.BLAST, Trait.WEAPON),
    "Moving": (Trait.AGILITY, Trait.FLY, Trait.PILOT),
    "Surviving": (Trait.ENDURANCE, Trait.ARMOUR, Trait.TECHNICAL, *BONUSES),
}
"""Igor's own grouping, for laying out a sheet."""

KEYS = (*Trait, "species", "grit", "grit_spent", "status", "weapon_kind")
"""All that can be typed onto any sheet."""


def other(word: str) -> str:
    """The name of a trait that Igor's rules do not use, as it is stored."""
    name = names.key(word)
    if not name.isalpha() or not 2 <= len(name) <= 24:
        raise RuleError(f"'{word[:40]}' cannot name a trait. Use one word of 2 to 24 letters.")
    if respelt(name) in (*KEYS, "other", "and", "none", "party"):
        raise RuleError(f"{name.title()} already means something, so cannot be another trait.")
    return name


def respelt(word: str) -> str:
    """The word, with the American Armor in the book's spelling."""
    return Trait.ARMOUR if names.key(word) == "armor" else word


def find(typed: str, known: Iterable[str]) -> str:
    return names.find(respelt(typed[:40]), known, "trait", names.title)

from enum import StrEnum

from rules import names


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


def respelt(word: str) -> str:
    """The word, with the American Armor in the book's spelling."""
    return Trait.ARMOUR if names.key(word) == "armor" else word


def find(typed: str) -> Trait:
    return names.find(respelt(typed), Trait, "trait", str.title)

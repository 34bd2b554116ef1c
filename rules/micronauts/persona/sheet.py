"""A persona's sheet. Dice are kept as the book writes them, so a file reads like the book."""

from functools import lru_cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from rules.character import Character
from rules.errors import as_invalid
from rules.micronauts.dice import pools
from rules.micronauts.dice.pools import Pool, Rating
from rules.micronauts.limits import GRIT, NOTES, OTHER_TRAITS
from rules.micronauts.persona.traits import Trait, WeaponKind, other
from rules.micronauts.wounds.injuries import Injury
from rules.model import Frozen
from rules.state_of_play import ByDifference, InPlay


@as_invalid()
def _tidy_species(text: str) -> str:
    return str(Rating(species=pools.species(text)))


@as_invalid()
def _tidy_rating(text: str, info: ValidationInfo) -> str:
    return _rating(text, info.data.get("species", ""))


# Ratings repeat, and parsing them is most of the cost of reading a sheet.
@lru_cache(maxsize=256)
def _rating(text: str, species: str) -> str:
    return str(pools.rating(text, pools.species(species)))


@as_invalid()
def _tidy_others(others: dict[str, str]) -> dict[str, str]:
    rated = {other(name): dice for name, dice in sorted(others.items()) if dice}
    OTHER_TRAITS.check(len(rated))
    return rated


Rated = Annotated[str, AfterValidator(_tidy_rating)]
Grit = Annotated[int, Field(ge=0, le=GRIT.most)]


class Sheet(Frozen):
    species: Annotated[str, AfterValidator(_tidy_species)] = ""
    grit: Grit = 0
    grit_spent: Annotated[Grit, InPlay, ByDifference] = 0
    status: Annotated[str, InPlay, ByDifference] = ""
    weapon_kind: WeaponKind = WeaponKind.MELEE
    traits: dict[Trait, Rated] = {}
    other_traits: Annotated[dict[str, Rated], AfterValidator(_tidy_others)] = {}
    """Those that no battle uses. They are kept apart so that a misspelling is never one."""
    retired: Annotated[bool, InPlay] = False
    notes: Annotated[str, Field(max_length=NOTES.most), InPlay] = ""
    """Lines for the player and the GM alone."""

    @field_validator("traits")
    @classmethod
    def _in_order(cls, traits: dict[Trait, str]) -> dict[Trait, str]:
        return {trait: traits[trait] for trait in Trait if traits.get(trait)}

    @model_validator(mode="after")
    def _no_more_spent_than_had(self) -> Self:
        if self.grit_spent > self.grit:
            raise ValueError(f"Grit Spent ({self.grit_spent}) cannot exceed Grit ({self.grit}).")
        return self

    @property
    def grit_left(self) -> int:
        return self.grit - self.grit_spent

    @property
    def species_dice(self) -> Pool:
        return pools.species(self.species)

    def rating(self, trait: str) -> Rating:
        dice = (
            self.traits.get(Trait(trait)) if trait in list(Trait) else self.other_traits.get(trait)
        )
        return pools.rating(dice or "", self.species_dice)

    def pool(self, *traits: str) -> Pool:
        return pools.add(map(self.rating, traits))


class Persona(Character[Sheet]):
    injuries: tuple[Injury, ...] = Field(default=(), exclude=True)
    """Those that await first aid, oldest first. `Injuries` stores them."""
    was_injured: bool = Field(default=False, exclude=True)
    """Whether a fight has injured them since they were last whole, treated or not."""

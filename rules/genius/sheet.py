"""A genius's sheet, and the figures that follow from it."""

from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from rules import limits, names
from rules.character import Character
from rules.genius.health import Damage, Track
from rules.genius.house_rules import GeniusRules, Heads, Mania, ManiaPerTurn
from rules.genius.stats import OwnStats
from rules.genius.traits import Attribute, Axiom, Skill
from rules.model import Frozen, Name

FiveDots = Annotated[int, Field(ge=0, le=5)]
TenDots = Annotated[int, Field(ge=0, le=10)]
Label = Annotated[str, Field(max_length=limits.NAME.most)]
Labels = Annotated[tuple[Name, ...], Field(max_length=20)]


class Beholden(Frozen):
    name: Name
    number: Annotated[int, Field(ge=1, le=5)]
    prowess: FiveDots = 0
    ability: FiveDots = 0
    heads: Heads | None = None
    stats: OwnStats | None = None

    @property
    def key(self) -> str:
        return names.key(self.name)

    def head_count(self, rules: GeniusRules) -> int:
        return self.heads or rules.heads_by_number[self.number - 1]


class Sheet(Frozen):
    catalyst: Label = ""
    foundation: Label = ""
    inspiration: TenDots = 1
    obligation: TenDots = 7
    mania: Mania = 0
    mania_max: Mania | None = None
    mania_per_turn: ManiaPerTurn | None = None
    willpower: Annotated[int, Field(ge=0, le=20)] = 0
    size: Annotated[int, Field(ge=1, le=30)] = 5
    armor: TenDots = 0
    attributes: dict[Attribute, Annotated[int, Field(ge=1, le=10)]] = dict.fromkeys(Attribute, 1)
    skills: dict[Skill, TenDots] = {}
    specialties: dict[Skill, tuple[Name, ...]] = {}
    axioms: dict[Axiom, FiveDots] = {}
    merits: Annotated[dict[Name, TenDots], Field(max_length=limits.MERITS.most)] = {}
    damage: Damage = Damage()
    unconscious: bool = False
    rested: Annotated[int, Field(ge=0, le=7 * 24 * 60)] = 0
    """Minutes of rest so far toward the next lethal or aggravated wound."""
    vulnerabilities: Labels = ()
    derangements: Labels = ()
    beholden: Annotated[tuple[Beholden, ...], Field(max_length=limits.BEHOLDEN_GROUPS.most)] = ()

    @field_validator("attributes")
    @classmethod
    def _every_attribute(cls, given: dict[Attribute, int]) -> dict[Attribute, int]:
        return {attribute: given.get(attribute, 1) for attribute in Attribute}

    @field_validator("skills", "specialties", "axioms", "merits")
    @classmethod
    def _only_what_is_had(cls, given: dict[str, object]) -> dict[str, object]:
        return {trait: given[trait] for trait in sorted(given) if given[trait]}

    @field_validator("beholden")
    @classmethod
    def _distinct_groups(cls, groups: tuple[Beholden, ...]) -> tuple[Beholden, ...]:
        keys = [group.key for group in groups]
        if twin := next((group for group in groups if keys.count(group.key) > 1), None):
            raise ValueError(f"Two groups of beholden cannot both be called {twin.name}.")
        return groups

    @model_validator(mode="after")
    def _fits(self) -> Self:
        limits.SPECIALTIES.check(sum(map(len, self.specialties.values())))
        if self.damage.total > self.health:
            raise ValueError(f"{self.damage.total} wounds do not fit in Health {self.health}.")
        return self

    @property
    def health(self) -> int:
        return self.size + self.attributes[Attribute.STAMINA]

    @property
    def track(self) -> Track:
        return Track(health=self.health, damage=self.damage)

    @property
    def most_willpower(self) -> int:
        return self.attributes[Attribute.RESOLVE] + self.attributes[Attribute.COMPOSURE]

    @property
    def defense(self) -> int:
        return min(self.attributes[Attribute.DEXTERITY], self.attributes[Attribute.WITS])

    @property
    def initiative(self) -> int:
        return self.attributes[Attribute.DEXTERITY] + self.attributes[Attribute.COMPOSURE]

    @property
    def speed(self) -> int:
        unhurt = self.attributes[Attribute.STRENGTH] + self.attributes[Attribute.DEXTERITY] + 5
        return unhurt + self.track.penalty

    def most_mania(self, rules: GeniusRules) -> int:
        return self._by_inspiration(rules.mania_max, self.mania_max)

    def turn_limit(self, rules: GeniusRules) -> int:
        return self._by_inspiration(rules.mania_per_turn, self.mania_per_turn)

    def _by_inspiration(self, table: tuple[int, ...], override: int | None) -> int:
        return (0, *table)[self.inspiration] if override is None else override


Genius = Character[Sheet]

"""A genius's sheet, and the figures that follow from it."""

from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from rules import limits, names
from rules.character import Character
from rules.genius.battle.stats import OwnStats
from rules.genius.belongings.items import Capacitor, Faults, Gear, Item, Label, Wonder
from rules.genius.character.traits import Attribute, Axiom, AxiomName, Skill
from rules.genius.health.track import Damage, Track
from rules.genius.house_rules import GeniusRules, Heads, Mania, ManiaPerTurn
from rules.limits import CAPACITORS, GEAR, WONDERS
from rules.model import Frozen, Name

FiveDots = Annotated[int, Field(ge=0, le=5)]
TenDots = Annotated[int, Field(ge=0, le=10)]
Labels = Annotated[tuple[Name, ...], Field(max_length=20)]

YEARS_A_DOT_OF_EXELIXI = 20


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
    bound_elsewhere: Mania = 0
    """Mania bound in wonders that are on other sheets."""
    willpower: Annotated[int, Field(ge=0, le=20)] = 0
    size: Annotated[int, Field(ge=1, le=30)] = 5
    armor: TenDots = 0
    attributes: dict[Attribute, Annotated[int, Field(ge=1, le=10)]] = dict.fromkeys(Attribute, 1)
    skills: dict[Skill, TenDots] = {}
    specialties: dict[Skill, tuple[Name, ...]] = {}
    axioms: dict[Axiom, FiveDots] = {}
    favored: tuple[Axiom, ...] = ()
    universalist: tuple[Literal["all", AxiomName], ...] = ()
    merits: Annotated[dict[Name, TenDots], Field(max_length=limits.MERITS.most)] = {}
    damage: Damage = Damage()
    unconscious: bool = False
    rested: Annotated[int, Field(ge=0, le=7 * 24 * 60)] = 0
    """Minutes of rest so far toward the next lethal or aggravated wound."""
    vulnerabilities: Labels = ()
    derangements: Labels = ()
    faults: Faults = ()
    unmada: bool = False
    beholden: Annotated[tuple[Beholden, ...], Field(max_length=limits.BEHOLDEN_GROUPS.most)] = ()
    wonders: Annotated[tuple[Wonder, ...], Field(max_length=WONDERS.most)] = ()
    capacitors: Annotated[tuple[Capacitor, ...], Field(max_length=CAPACITORS.most)] = ()
    gear: Annotated[tuple[Gear, ...], Field(max_length=GEAR.most)] = ()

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

    @field_validator("wonders", "capacitors", "gear")
    @classmethod
    def _distinct_items(cls, items: tuple[Item, ...]) -> tuple[Item, ...]:
        keys = [item.key for item in items]
        if twin := next((item for item in items if keys.count(item.key) > 1), None):
            raise ValueError(f"The sheet already has something called {twin.name}.")
        return items

    @model_validator(mode="after")
    def _fits(self) -> Self:
        limits.SPECIALTIES.check(sum(map(len, self.specialties.values())))
        if self.damage.total > self.health:
            raise ValueError(f"{self.damage.total} wounds do not fit in Health {self.health}.")
        groups = {group.key for group in self.beholden}
        if twin := next((one for one in self.wonders if one.combat and one.key in groups), None):
            raise ValueError(f"Beholden and fighting automata cannot both be called {twin.name}.")
        return self

    @property
    def items(self) -> tuple[Item, ...]:
        return (*self.gear, *self.capacitors, *self.wonders)

    @property
    def extra_years(self) -> int:
        return YEARS_A_DOT_OF_EXELIXI * self.axioms.get(Axiom.EXELIXI, 0)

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

    def bound_mania(self, rules: GeniusRules) -> int:
        return rules.bound_mania * (self.bound_elsewhere + sum(one.binds for one in self.wonders))

    def most_mania(self, rules: GeniusRules) -> int:
        return max(0, self.mania_ceiling(rules) - self.bound_mania(rules))

    def mania_ceiling(self, rules: GeniusRules) -> int:
        """The most Mania, were none of it bound."""
        return self._by_inspiration(rules.mania_max, self.mania_max)

    def turn_limit(self, rules: GeniusRules) -> int:
        return self._by_inspiration(rules.mania_per_turn, self.mania_per_turn)

    def _by_inspiration(self, table: tuple[int, ...], override: int | None) -> int:
        return (0, *table)[self.inspiration] if override is None else override


Genius = Character[Sheet]

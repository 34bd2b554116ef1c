"""A genius's sheet, and the figures that follow from it."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from rules import memo, names
from rules.genius import limits, merits
from rules.genius.arms.armor import NO_ARMOR, Armor
from rules.genius.effects.kinds import SIZE, changed_by
from rules.genius.house_rules import GeniusRules, Heads, Mania, ManiaPerTurn
from rules.genius.limits import CAPACITORS, GEAR, WONDERS
from rules.genius.merits import Merit
from rules.genius.sheet.items import Capacitor, Faults, Gear, Item, Label, Thing
from rules.genius.sheet.wonder import Wonder
from rules.genius.stats import OwnStats
from rules.genius.track import Damage, Track
from rules.genius.traits import CATALYSTS, FAVORS, Attribute, Axiom, AxiomName, Kind, Skill
from rules.model import Frozen, Name
from rules.state_of_play import ByDifference, Follows, InPlay, Latest, UpTo

FiveDots = Annotated[int, Field(ge=0, le=5)]
TenDots = Annotated[int, Field(ge=0, le=10)]
Labels = Annotated[tuple[Name, ...], Field(max_length=20)]

YEARS_A_DOT_OF_EXELIXI = 20
GIANT_SIZE = 6
SMALL_SIZE = 4
_ONE_DOT_EACH = dict.fromkeys(Attribute, 1)
_PORTRAIT = re.compile(
    r"https://([a-z\d-]+\.)+[a-z]{2,}(:\d{1,4})?([/?][!#-;=?-~]*)?", re.ASCII | re.IGNORECASE
)
SHELVES = ("beholden", "wonders", "capacitors", "gear")
"""The fields of a sheet that list things."""


class Beholden(Thing):
    number: Annotated[int, Field(ge=1, le=5)]
    prowess: FiveDots = 0
    ability: FiveDots = 0
    heads: Annotated[Heads | None, InPlay] = None
    stats: OwnStats | None = None

    def head_count(self, rules: GeniusRules) -> int:
        return self.heads or rules.heads_by_number[self.number - 1]


def _kind_by_inspiration(fields: dict[str, Any]) -> Kind:
    return Kind.GENIUS if fields.get("inspiration") else Kind.MORTAL


class Sheet(Frozen):
    concept: Annotated[str, Field(max_length=limits.CONCEPT.most)] = ""
    virtue: Label = ""
    vice: Label = ""
    catalyst: Label = ""
    foundation: Label = ""
    inspiration: TenDots = 1
    kind: Kind = Field(default_factory=_kind_by_inspiration)
    """A new or edited sheet gets its kind from `editing.kinds`."""
    obligation: Annotated[TenDots, InPlay] = 7
    mania: Annotated[Mania, InPlay, ByDifference] = 0
    mania_max: Mania | None = None
    mania_per_turn: ManiaPerTurn | None = None
    bound_elsewhere: Annotated[Mania, InPlay] = 0
    """Mania bound in wonders that Igor does not know of."""
    willpower: Annotated[int, Field(ge=0, le=20), InPlay, ByDifference] = 0
    experience: Annotated[int, Field(ge=0, le=limits.EXPERIENCE.most), InPlay, ByDifference] = 0
    """What is unspent."""
    size: Annotated[int, Field(ge=1, le=30)] = 5
    """Before Merits. The rules use `body_size`."""
    speed: Annotated[int, Field(ge=0, le=limits.SPEED.most)] | None = None
    """In place of the one that their traits give. The rules use `current_speed`."""
    armor: Armor = NO_ARMOR
    """Their own, such as a thick hide. What they wear is among their gear and wonders."""
    attributes: dict[Attribute, Annotated[int, Field(ge=1, le=10)]] = _ONE_DOT_EACH
    skills: dict[Skill, TenDots] = {}
    specialties: dict[Skill, tuple[Name, ...]] = {}
    axioms: dict[Axiom, FiveDots] = {}
    favored: tuple[Axiom, ...] = ()
    universalist: tuple[Literal["all", AxiomName], ...] = ()
    merits: Annotated[dict[Name, TenDots], Field(max_length=limits.MERITS.most)] = {}
    damage: Annotated[Damage, InPlay, UpTo("health")] = Damage()
    unconscious: Annotated[bool, InPlay, Follows("damage")] = False
    stable: Annotated[bool, InPlay] = False
    """Whether they are dying, but have been stabilized."""
    rested: Annotated[int, Field(ge=0, le=7 * 24 * 60), InPlay, ByDifference, Latest] = 0
    """Minutes of rest so far toward the next lethal or aggravated wound."""
    vulnerabilities: Annotated[Labels, InPlay] = ()
    derangements: Annotated[Labels, InPlay] = ()
    faults: Annotated[Faults, InPlay] = ()
    unmada: Annotated[bool, InPlay] = False
    retired: Annotated[bool, InPlay] = False
    beholden: Annotated[
        tuple[Beholden, ...], Field(max_length=limits.BEHOLDEN_GROUPS.most), InPlay
    ] = ()
    wonders: Annotated[tuple[Wonder, ...], Field(max_length=WONDERS.most), InPlay] = ()
    capacitors: Annotated[tuple[Capacitor, ...], Field(max_length=CAPACITORS.most), InPlay] = ()
    gear: Annotated[tuple[Gear, ...], Field(max_length=GEAR.most), InPlay] = ()
    portrait: Annotated[str, Field(max_length=limits.PORTRAIT.most), InPlay] = ""
    """An address, which Igor never fetches."""
    notes: Annotated[str, Field(max_length=limits.NOTES.most), InPlay] = ""
    """Lines for the player and the GM alone."""

    @field_validator("attributes")
    @classmethod
    def _every_attribute(cls, given: dict[Attribute, int]) -> dict[Attribute, int]:
        return _ONE_DOT_EACH | given

    @field_validator("merits")
    @classmethod
    def _each_merit_once(cls, given: dict[str, int]) -> dict[str, int]:
        return merits.gathered(given)

    @field_validator("portrait")
    @classmethod
    def _web_address(cls, given: str) -> str:
        if given and not _PORTRAIT.fullmatch(given):
            raise ValueError("A portrait is a picture's address, such as https://example.com/a.png")
        return given

    @field_validator("skills", "specialties", "axioms")
    @classmethod
    def _only_what_is_had(cls, given: dict[str, object]) -> dict[str, object]:
        return {trait: given[trait] for trait in sorted(given) if given[trait]}

    @field_validator("beholden")
    @classmethod
    def _distinct_groups(cls, groups: tuple[Beholden, ...]) -> tuple[Beholden, ...]:
        if twin := _first_twin(groups):
            raise ValueError(f"Two groups of beholden cannot both be called {twin.name}.")
        return groups

    @field_validator("wonders", "capacitors", "gear")
    @classmethod
    def _distinct_items(cls, items: tuple[Item, ...]) -> tuple[Item, ...]:
        if twin := _first_twin(items):
            raise ValueError(f"The sheet already has something called {twin.name}.")
        return items

    @model_validator(mode="after")
    def _fits(self) -> Self:
        limits.SPECIALTIES.check(sum(map(len, self.specialties.values())))
        fighters = [wonder for wonder in self.wonders if wonder.combat]
        if twin := _first_twin([*fighters, *self.beholden]):
            raise ValueError(f"Beholden and fighting automata cannot both be called {twin.name}.")
        return self

    @property
    def items(self) -> tuple[Item, ...]:
        return (*self.gear, *self.capacitors, *self.wonders)

    @property
    def extra_years(self) -> int:
        return YEARS_A_DOT_OF_EXELIXI * self.axioms.get(Axiom.EXELIXI, 0)

    @property
    def ratings(self) -> dict[str, int]:
        """The Attributes, Skills and Axioms that have dots, with Inspiration and Obligation."""
        rated = (*self.attributes.items(), *self.skills.items(), *self.axioms.items())
        return dict(rated, inspiration=self.inspiration, obligation=self.obligation)

    @property
    def favored_axioms(self) -> set[Axiom]:
        """The catalyst's is favored whether or not the sheet lists it."""
        catalysts = FAVORS.get(self.catalyst, ()) if self.catalyst in CATALYSTS else ()
        return {*self.favored, *catalysts}

    def merit(self, merit: Merit) -> int:
        return merits.dots(self.merits, merit)

    @property
    def body_size(self) -> int:
        """A sheet whose Size already allows for the Merit gains nothing twice."""
        giant, small = self.merit(Merit.GIANT), self.merit(Merit.SMALL_FRAMED)
        if bool(giant) == bool(small):
            return self.size
        return max(self.size, GIANT_SIZE) if giant else min(self.size, SMALL_SIZE)

    def changed_by(self, changes: Mapping[str, int]) -> Self:
        """Return it with its Attributes and Size as effects have left them. Never store it."""
        attributes = {
            one: changed_by(dots, changes.get(one, 0)) for one, dots in self.attributes.items()
        }
        if not changes.get(SIZE):
            return self.but(attributes=attributes)
        # The new Size already allows for these.
        sizing = Merit.GIANT, Merit.SMALL_FRAMED
        others = {name: n for name, n in self.merits.items() if merits.known(name) not in sizing}
        size = changed_by(self.body_size, changes[SIZE])
        return self.but(attributes=attributes, size=size, merits=others)

    @property
    def health(self) -> int:
        return self.body_size + self.attributes[Attribute.STAMINA]

    @property
    @memo.of_latest
    def track(self) -> Track:
        return Track(
            health=self.health, damage=self.damage, iron_stamina=self.merit(Merit.IRON_STAMINA)
        )

    @property
    def most_willpower(self) -> int:
        return self.attributes[Attribute.RESOLVE] + self.attributes[Attribute.COMPOSURE]

    @property
    def defense(self) -> int:
        return min(self.attributes[Attribute.DEXTERITY], self.attributes[Attribute.WITS])

    @property
    def initiative(self) -> int:
        return sum(self.initiative_parts.values())

    @property
    def initiative_parts(self) -> dict[str, int]:
        parts = {one: self.attributes[one] for one in (Attribute.DEXTERITY, Attribute.COMPOSURE)}
        reflexes = {Merit.FAST_REFLEXES: self.merit(Merit.FAST_REFLEXES)}
        return {
            names.title(name): dots for name, dots in (*parts.items(), *reflexes.items()) if dots
        }

    @property
    def current_speed(self) -> int:
        if self.speed is not None:
            return self.speed + self.track.penalty
        unhurt = self.attributes[Attribute.STRENGTH] + self.attributes[Attribute.DEXTERITY] + 5
        return unhurt + self.merit(Merit.FLEET_OF_FOOT) + self.track.penalty

    @property
    def listed_speed(self) -> int:
        """The Speed that a stat block gives."""
        return self.current_speed if self.speed is None else self.speed

    def mania_ceiling(self, rules: GeniusRules) -> int:
        """The most Mania, were none of it bound."""
        return self._by_inspiration(rules.mania_max, self.mania_max)

    def turn_limit(self, rules: GeniusRules) -> int:
        return self._by_inspiration(rules.mania_per_turn, self.mania_per_turn)

    def _by_inspiration(self, table: tuple[int, ...], override: int | None) -> int:
        if override is not None:
            return override
        return (0, *table)[self.inspiration] if self.kind.has_mania else 0


def _first_twin(things: Sequence[Thing]) -> Thing | None:
    """The first that has another's name."""
    if len(things) < 2:
        return None
    keys = [thing.key for thing in things]
    return next((thing for thing in things if keys.count(thing.key) > 1), None)

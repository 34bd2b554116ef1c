"""A genius's sheet, and the figures that follow from it."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from rules import memo, names
from rules.campaign import Clock, Here
from rules.character import Character
from rules.consequences import Wake
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.arms.armor import NO_ARMOR, Armor
from rules.genius.battle.stats import OwnStats
from rules.genius.belongings.items import UNNAMED_FAULT, Capacitor, Faults, Gear, Item, Label, Thing
from rules.genius.belongings.wonder import Wonder
from rules.genius.character import merits
from rules.genius.character.merits import Merit
from rules.genius.character.records import Advancement, Claims
from rules.genius.character.traits import CATALYSTS, FAVORS, Attribute, Axiom, AxiomName, Skill
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Conditions
from rules.genius.health.track import Damage, Track
from rules.genius.house_rules import GeniusRules, Heads, Mania, ManiaPerTurn
from rules.genius.limits import CAPACITORS, GEAR, WONDERS
from rules.model import Frozen, Key, Name, character_keys
from rules.state_of_play import InPlay

FiveDots = Annotated[int, Field(ge=0, le=5)]
TenDots = Annotated[int, Field(ge=0, le=10)]
Labels = Annotated[tuple[Name, ...], Field(max_length=20)]

YEARS_A_DOT_OF_EXELIXI = 20
GIANT_SIZE = 6
SMALL_SIZE = 4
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


class Sheet(Frozen):
    concept: Annotated[str, Field(max_length=limits.CONCEPT.most)] = ""
    virtue: Label = ""
    vice: Label = ""
    catalyst: Label = ""
    foundation: Label = ""
    inspiration: TenDots = 1
    obligation: Annotated[TenDots, InPlay] = 7
    mania: Annotated[Mania, InPlay] = 0
    mania_max: Mania | None = None
    mania_per_turn: ManiaPerTurn | None = None
    bound_elsewhere: Annotated[Mania, InPlay] = 0
    """Mania bound in wonders that Igor does not know of."""
    willpower: Annotated[int, Field(ge=0, le=20), InPlay] = 0
    experience: Annotated[int, Field(ge=0, le=limits.EXPERIENCE.most), InPlay] = 0
    """What is unspent."""
    size: Annotated[int, Field(ge=1, le=30)] = 5
    """Before Merits. The rules use `body_size`."""
    armor: Armor = NO_ARMOR
    """Their own, such as a thick hide. What they wear is among their gear and wonders."""
    attributes: dict[Attribute, Annotated[int, Field(ge=1, le=10)]] = dict.fromkeys(Attribute, 1)
    skills: dict[Skill, TenDots] = {}
    specialties: dict[Skill, tuple[Name, ...]] = {}
    axioms: dict[Axiom, FiveDots] = {}
    favored: tuple[Axiom, ...] = ()
    universalist: tuple[Literal["all", AxiomName], ...] = ()
    merits: Annotated[dict[Name, TenDots], Field(max_length=limits.MERITS.most)] = {}
    damage: Annotated[Damage, InPlay] = Damage()
    unconscious: Annotated[bool, InPlay] = False
    rested: Annotated[int, Field(ge=0, le=7 * 24 * 60), InPlay] = 0
    """Minutes of rest so far toward the next lethal or aggravated wound."""
    vulnerabilities: Annotated[Labels, InPlay] = ()
    derangements: Annotated[Labels, InPlay] = ()
    faults: Annotated[Faults, InPlay] = ()
    unmada: Annotated[bool, InPlay] = False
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
        return {attribute: given.get(attribute, 1) for attribute in Attribute}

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
    def speed(self) -> int:
        unhurt = self.attributes[Attribute.STRENGTH] + self.attributes[Attribute.DEXTERITY] + 5
        return unhurt + self.merit(Merit.FLEET_OF_FOOT) + self.track.penalty

    def mania_ceiling(self, rules: GeniusRules) -> int:
        """The most Mania, were none of it bound."""
        return self._by_inspiration(rules.mania_max, self.mania_max)

    def turn_limit(self, rules: GeniusRules) -> int:
        return self._by_inspiration(rules.mania_per_turn, self.mania_per_turn)

    def _by_inspiration(self, table: tuple[int, ...], override: int | None) -> int:
        return (0, *table)[self.inspiration] if override is None else override


class Spending(Frozen):
    """What `points.pay` remembers."""

    last: int = 0
    """The Mania spent on their latest roll or deed, which analysis can tell."""
    turns: dict[str, int] = {}
    """The Mania spent or moved in a turn of a battle, by that turn's stamp."""
    willed: tuple[str, ...] = ()
    """The stamps of the turns in which they last spent Willpower."""


class Held(Frozen):
    """A wonder, with the character whose sheet it is on."""

    owner: "Genius"
    wonder: Wonder

    @property
    def makers_inspiration(self) -> int:
        wonder = self.wonder
        if wonder.maker:
            return wonder.maker_inspiration or wonder.rank
        return self.owner.sheet.inspiration

    @property
    def is_amok(self) -> bool:
        """Of several alike, only if all of them are."""
        return self.owner.ties.amok.count(self.wonder.id) >= self.wonder.count


class Ties(Frozen):
    """What other documents mean for a character. It is worked out at each read, never stored."""

    borrowed: tuple[Held, ...] = ()
    bound: int = 0
    """Their Mania in wonders on other sheets."""
    amok: tuple[int, ...] = ()
    """The id of each of their wonders that is on a rampage."""
    turns: tuple[str, ...] = ()
    """The stamp of the current turn of each battle that they are in."""
    building: str = ""
    """The key of the name of the wonder that their project will make."""
    in_initiative: bool = False
    is_up: bool = False
    conditions: Conditions = ()
    """Those of their rows in those battles."""
    fighting: tuple[int, ...] = ()
    """The id of each of their troops that has anyone standing in a battle."""


class Genius(Character[Sheet]):
    spending: Spending = Spending()
    last_weapon: int | None = None
    """The id of what they last attacked with, or 0 for their fists."""
    advancement: Advancement = Advancement()
    claims: Claims = Claims()
    conditions: Conditions = ()
    """Beside the sheet, where no edit or import reaches."""
    ties: Ties = Field(default_factory=lambda: Ties(), exclude=True)  # noqa: PLW0108

    @property
    def is_dead(self) -> bool:
        return self.sheet.track.is_dead

    @property
    def is_waiting(self) -> bool:
        """For the GM to name a fault."""
        faults = (self.sheet.faults, *(one.faults for one in self.sheet.wonders))
        return any(UNNAMED_FAULT in some for some in faults) and not self.is_dead

    def figures(self, character: "Genius", clock: Clock) -> dict[str, str]:
        if character.id != self.id:
            return {}
        return {"Conditions": condition.listed(self.conditions)}

    def having(self, **changes: Any) -> Self:
        """With those fields of the sheet changed."""
        return self.but(sheet=self.sheet.but(**changes))

    def tied(self, **changes: Any) -> Self:
        return self.but(ties=self.ties.but(**changes))

    def bound_mania(self, rules: GeniusRules) -> int:
        if not rules.bound_mania:
            return 0
        own = sum(one.binds for one in self.sheet.wonders if not one.maker)
        return own + self.ties.bound + self.sheet.bound_elsewhere

    def most_mania(self, rules: GeniusRules) -> int:
        return max(0, self.sheet.mania_ceiling(rules) - self.bound_mania(rules))

    def require_active(self) -> None:
        if self.is_dead:
            raise RuleError(f"{self.name} is dead, and cannot do that.")

    def numbered(self, next_id: Callable[[], int]) -> Self:
        shelves = {name: getattr(self.sheet, name) for name in SHELVES}
        return self.having(
            **{
                name: tuple(one if one.id else one.but(id=next_id()) for one in things)
                for name, things in shelves.items()
            }
        )

    def links(self) -> Iterable[Key]:
        makers = (one.made_by for one in self.sheet.wonders)
        return [*character_keys({*self.bears_on(), *makers}), *condition.links(self.conditions)]

    def following(self, wake: Wake[Any]) -> Self:
        if wake.after or not wake.before:
            return self
        return self.having(wonders=tuple(one.without(wake.before.id) for one in self.sheet.wonders))

    def bears_on(self) -> Iterable[int]:
        return {id_ for one in self.sheet.wonders for id_ in (one.borrower, one.bound_to) if id_}

    def applied_to(self, character: "Genius", here: Here) -> "Genius":
        wonders, ties = self.sheet.wonders, character.ties
        lent = (Held(owner=self, wonder=one) for one in wonders if one.borrower == character.id)
        bound = sum(one.binds for one in wonders if one.bound_to == character.id)
        return character.tied(borrowed=(*ties.borrowed, *lent), bound=ties.bound + bound)

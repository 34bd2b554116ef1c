"""Whoever acts or is acted on, as they are now.

Rules ask an `Actor` for traits, Health, armor and pools, and need not know whether there is a
sheet behind it. Loads, wounds, Merits and conditions are applied here and nowhere else.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import ceil
from typing import Literal, Self

from rules import memo, names
from rules.genius import merits
from rules.genius.arms.armor import Armor, together
from rules.genius.arms.weapons import read_weapon
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Condition, Conditions, KnownCondition
from rules.genius.dice.pools import Part, Pool
from rules.genius.effects.kinds import DEFENSE, INITIATIVE, SIZE, SPEED, changed_by
from rules.genius.house_rules import GeniusRules
from rules.genius.merits import Merit
from rules.genius.sheet import encumbrance, equipped
from rules.genius.sheet.equipped import UNARMED, Wielded
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.stats import Stats
from rules.genius.track import MOST_HEALTH, Damage, Track
from rules.genius.traits import ATTRIBUTES, CATEGORY, Attribute, Axiom, Category, Kind, Skill

State = Literal["unhurt", "hurt", "down", "unconscious", "dying", "dead"]

ATTACK = "attack"
OTHER_ACT = "act"
"""Values of `Actor.action`. After these a second action is only noted; after a manoeuvre, none."""

_ATTRIBUTES = frozenset(Attribute)
HUMAN_SIZE = Sheet().size
UNSKILLED = {Category.MENTAL: -3, Category.PHYSICAL: -1, Category.SOCIAL: -1}
UNRATED = dict.fromkeys((trait.value for trait in (*Attribute, *Skill, *Axiom)), 0)


class Modifier(StrEnum):
    """Each value is its line in a pool's arithmetic."""

    WOUNDS = "wounds"
    IRON_STAMINA = "Iron Stamina"
    LOAD = "encumbrance"
    CONFUSION = "orphaned formulation"


@dataclass(frozen=True, kw_only=True)
class Actor(ABC):
    name: str
    """What the table calls them, which may be an alias."""
    rules: GeniusRules
    owner: int | None = None
    """The player who runs them, or None for the GM."""
    by_gm: bool = False
    """Whether a GM is giving the order, and so can have them act when they could not."""
    conditions: Conditions = ()
    action: str = ""
    """What they have done with this turn's action in a battle."""

    @property
    def character(self) -> Genius | None:
        """The sheet that holds their points and wounds, if they have one of their own."""
        return None

    @property
    def trait_sheet(self) -> Genius | None:
        """The sheet on which a typed pool's names are looked up. A copy's is its original's."""
        return None

    @property
    def kind(self) -> Kind:
        return self.trait_sheet.sheet.kind if self.trait_sheet else Kind.MORTAL

    @property
    def size(self) -> int:
        own = self.trait_sheet.sheet.body_size if self.trait_sheet else HUMAN_SIZE
        return changed_by(own, self.trait_changes[SIZE])

    @cached_property
    def trait_changes(self) -> Counter[str]:
        return condition.trait_changes(self.conditions)

    @property
    def initiative_change(self) -> int:
        """What their conditions add to their initiative."""
        parts = map(self._change_in, (Attribute.DEXTERITY, Attribute.COMPOSURE))
        return self.trait_changes[INITIATIVE] + sum(parts)

    @property
    def vulnerabilities(self) -> tuple[str, ...]:
        return self.trait_sheet.sheet.vulnerabilities if self.trait_sheet else ()

    def merit(self, merit: Merit) -> int:
        return self.trait_sheet.sheet.merit(merit) if self.trait_sheet else 0

    def skill(self, skill: Skill) -> int:
        return self.trait_sheet.sheet.skills.get(skill, 0) if self.trait_sheet else 0

    @abstractmethod
    def attribute(self, attribute: Attribute) -> int: ...

    @property
    @abstractmethod
    def track(self) -> Track: ...

    @abstractmethod
    def with_damage(self, damage: Damage) -> Self: ...

    def with_condition(self, new: Condition) -> Self:
        """Add a condition, in place of any of the same name."""
        return replace(self, conditions=condition.adding(self.conditions, new))

    def without_condition(self, old: Condition) -> Self:
        return replace(self, conditions=tuple(c for c in self.conditions if c.key != old.key))

    @property
    @abstractmethod
    def state(self) -> State: ...

    @property
    def is_down(self) -> bool:
        return veiled(self.state) == "down"

    @property
    def is_gone(self) -> bool:
        """Whether they are past being hurt or healed: dead, or a fallen foe with no sheet."""
        return self.state in {"dead", "down"}

    @cached_property
    def armor(self) -> Armor:
        given = [piece for one in self.conditions for piece in one.does.armor]
        return together([self._worn_armor, *given]) if given else self._worn_armor

    @property
    def defense(self) -> int:
        """Before a turn's attacks wear it down."""
        changes = self.armor.defense + self.trait_changes[DEFENSE]
        return max(0, self._bare_defense + changes)

    @property
    def weapons(self) -> list[Wielded]:
        """Those in hand. Their fists are not among them."""
        return [one for one in self._weapons if not equipped.is_lost(one, self.conditions)]

    def find_weapon(self, typed: str) -> Wielded:
        """Someone without traits may use any weapon that is typed, as they may any pool."""
        if self.trait_sheet:
            return equipped.find_weapon(self.trait_sheet, typed)
        known = names.matches(typed, [*self.weapons, UNARMED], lambda one: one.name)
        return known[0] if known else Wielded.of(read_weapon(typed))

    def usual_weapon(self, last: int | None) -> Wielded | None:
        """Return the one last used, else their only one, else their fists. Attack dice need none.

        `last` is the id of the one that they used in this battle, if any.
        """
        in_hand = self.weapons
        if self.trait_sheet is None:
            empty_handed = UNARMED if self.under(KnownCondition.DISARMED) else None
            return in_hand[0] if in_hand else empty_handed
        last = self.trait_sheet.last_weapon if last is None else last
        natural = next((one for one in in_hand if one.is_natural), UNARMED)
        only = in_hand[0] if len(in_hand) == 1 else natural
        return next((one for one in (*in_hand, UNARMED) if one.id == last), only)

    def under(self, *kinds: KnownCondition) -> Condition | None:
        return condition.among(self.conditions, *kinds)

    def pool(self, *traits: str, ignoring: Collection[Modifier] = ()) -> Pool:
        """The pool for an action of theirs with these traits."""
        return self.modified(Pool(parts=tuple(self._parts(traits)), traits=traits), ignoring)

    def modified(self, pool: Pool, ignoring: Collection[Modifier] = ()) -> Pool:
        """Add to a pool of theirs whatever their state does to it.

        A roll that ignores wounds is no action, so only a condition that names it applies.
        """
        is_action = Modifier.WOUNDS not in ignoring
        ignored = {*ignoring} if is_action else {*ignoring, Modifier.IRON_STAMINA}
        for modifier, dice in self._modifiers(pool.traits):
            if modifier not in ignored:
                pool = pool.plus(modifier.value, dice)
        return self._with_conditions(self._with_changed_traits(pool), is_action=is_action)

    @property
    def endurance(self) -> Pool:
        """The Stamina pool to stay conscious. It is no action, so wounds do not count."""
        pool = Pool.of("Stamina", self.attribute(Attribute.STAMINA))
        return self._with_conditions(pool.but(traits=(Attribute.STAMINA,)), is_action=False)

    def _with_conditions(self, pool: Pool, *, is_action: bool) -> Pool:
        for one in self.conditions:
            dice = sum(effect.dice_for(pool.traits, is_action=is_action) for effect in one.does)
            pool = pool.plus(one.name, dice)
        return pool

    def _with_changed_traits(self, pool: Pool) -> Pool:
        """Give each condition a line for what it does to the pool's Attributes."""
        if not self.trait_changes:
            return pool
        used = [(one, self._own_dots(Attribute(one))) for one in pool.traits if one in _ATTRIBUTES]
        changes, so_far = Counter[str](), sum(dots for _, dots in used)
        for one in self.conditions:
            changes.update(one.does.trait_changes)
            total = sum(changed_by(dots, changes[trait]) for trait, dots in used)
            pool, so_far = pool.plus(one.name, total - so_far), total
        return pool

    def _change_in(self, attribute: Attribute) -> int:
        own = self._own_dots(attribute)
        return changed_by(own, self.trait_changes[attribute]) - own

    @abstractmethod
    def _own_dots(self, attribute: Attribute) -> int:
        """Before conditions and loads."""

    @property
    @abstractmethod
    def _worn_armor(self) -> Armor: ...

    @property
    @abstractmethod
    def _bare_defense(self) -> int: ...

    @property
    @abstractmethod
    def _weapons(self) -> list[Wielded]: ...

    @abstractmethod
    def _parts(self, traits: Collection[str]) -> Iterable[Part]: ...

    @abstractmethod
    def _modifiers(self, traits: Collection[str]) -> Iterable[tuple[Modifier, int]]: ...


@dataclass(frozen=True, kw_only=True)
class SheetActor(Actor):
    """A character, with a sheet of their own."""

    genius: Genius

    @classmethod
    def of(cls, genius: Genius, rules: GeniusRules, *, by_gm: bool = False) -> Self:
        derived = genius.derived
        has_acted = any(turn in genius.spending.acted for turn in derived.turns)
        return cls(
            genius=genius,
            name=genius.public_name,
            rules=rules,
            owner=genius.owner,
            by_gm=by_gm,
            conditions=(*genius.conditions, *derived.conditions),
            action=derived.action or (OTHER_ACT if has_acted else ""),
        )

    def with_sheet(self, genius: Genius) -> Self:
        return self if genius is self.genius else replace(self, genius=genius)

    @property
    def character(self) -> Genius:
        return self.genius

    @property
    def trait_sheet(self) -> Genius:
        return self.genius

    @cached_property
    def current(self) -> Sheet:
        """The sheet with its Attributes as they are now. Never store it."""
        sheet = self.genius.current
        if not (penalty := encumbrance.burden(self.genius, self.rules).attributes):
            return sheet
        physical = ATTRIBUTES[Category.PHYSICAL]
        lowered = {one: max(1, sheet.attributes[one] + penalty) for one in physical}
        return sheet.but(attributes=sheet.attributes | lowered)

    def attribute(self, attribute: Attribute) -> int:
        return self.current.attributes[attribute]

    def _own_dots(self, attribute: Attribute) -> int:
        return self.genius.sheet.attributes[attribute]

    @property
    def initiative_parts(self) -> dict[str, int]:
        named = {one.name: one.does.trait_changes[INITIATIVE] for one in self.conditions}
        return self.current.initiative_parts | {name: n for name, n in named.items() if n}

    @property
    def initiative(self) -> int:
        return self.current.initiative + self.trait_changes[INITIATIVE]

    @property
    def track(self) -> Track:
        return self.genius.track

    def with_damage(self, damage: Damage) -> Self:
        """Rest toward a serious wound starts again when those change. A free box wakes them."""
        sheet = self.genius.sheet
        genius = self.genius.having(
            damage=damage,
            rested=sheet.rested if damage.serious == sheet.damage.serious else 0,
            unconscious=sheet.unconscious
            and (damage.total >= sheet.damage.total or self.track.but(damage=damage).is_full),
        )
        return self.with_sheet(genius)

    def with_condition(self, new: Condition) -> Self:
        own = condition.adding(self.genius.conditions, new)
        return super().with_condition(new).with_sheet(self.genius.but(conditions=own))

    def without_condition(self, old: Condition) -> Self:
        own = tuple(one for one in self.genius.conditions if one.key != old.key)
        return super().without_condition(old).with_sheet(self.genius.but(conditions=own))

    @property
    def state(self) -> State:
        return state_of(self.genius)

    @cached_property
    def _worn_armor(self) -> Armor:
        return equipped.armor(self.genius)

    @property
    def speed(self) -> int:
        """The burden's figure already includes what the lowered Attributes cost."""
        burden = encumbrance.burden(self.genius, self.rules)
        changes = burden.move + self.armor.speed + self.trait_changes[SPEED]
        return max(0, self.genius.current.current_speed + changes)

    @property
    def _bare_defense(self) -> int:
        return self.current.defense

    @property
    def _weapons(self) -> list[Wielded]:
        return equipped.weapons(self.genius)

    def _parts(self, traits: Collection[str]) -> Iterator[Part]:
        """A Merit that they lack adds nothing."""
        sheet = self.genius.sheet
        for trait in traits:
            if trait in ratings(sheet):
                yield from trait_parts(sheet, trait)
        yield from (Part(label="", dice=int(trait)) for trait in traits if trait.isdecimal())

    def _modifiers(self, traits: Collection[str]) -> Iterator[tuple[Modifier, int]]:
        sheet, now = self.genius.current, self.current
        if pain := sheet.track.pain:
            yield Modifier.WOUNDS, pain
            yield Modifier.IRON_STAMINA, sheet.track.penalty - pain
        if now.attributes != sheet.attributes:
            used = [Attribute(trait) for trait in traits if trait in sheet.attributes]
            yield Modifier.LOAD, sum(now.attributes[one] - sheet.attributes[one] for one in used)
        if sheet.wonders and any(trait in ATTRIBUTES[Category.MENTAL] for trait in traits):
            yield Modifier.CONFUSION, -sum(one.confusion for one in sheet.wonders)


@dataclass(frozen=True, kw_only=True)
class StatsActor(Actor):
    """A quick foe or a minion, with a few figures in place of a sheet.

    Their attack dice stand for any pool, and half of those for any Attribute. With no Stamina to
    roll, a full Health track puts them down.
    """

    stats: Stats
    damage: Damage
    count: int = 1
    """How many alike are standing. The damage is that of the first of them."""

    def attribute(self, attribute: Attribute) -> int:
        return changed_by(self._own_dots(attribute), self.trait_changes[attribute])

    def _own_dots(self, attribute: Attribute) -> int:
        return ceil(self._attack_dice / 2)

    @property
    def track(self) -> Track:
        return Track(health=self._health, damage=self.damage)

    @property
    def _health(self) -> int:
        if not self.trait_changes:
            return self.stats.health
        own_size = self.trait_sheet.sheet.body_size if self.trait_sheet else HUMAN_SIZE
        change = self.size - own_size + self._change_in(Attribute.STAMINA)
        return min(max(1, self.stats.health + change), MOST_HEALTH)

    def with_damage(self, damage: Damage) -> Self:
        return replace(self, damage=damage)

    @property
    def state(self) -> State:
        if not self.count or self.damage.total >= self._health:
            return "down"
        return "hurt" if self.damage.total else "unhurt"

    @property
    def _worn_armor(self) -> Armor:
        return self.stats.armor

    @property
    def _bare_defense(self) -> int:
        if not self.trait_changes:
            return self.stats.defense
        quick = Attribute.DEXTERITY, Attribute.WITS
        now = min(self._own_dots(one) + self._change_in(one) for one in quick)
        return self.stats.defense + now - min(map(self._own_dots, quick))

    @property
    def _weapons(self) -> list[Wielded]:
        return [Wielded.of(self.stats.weapon)] if self.stats.weapon else []

    @property
    def _attack_dice(self) -> int:
        """A quick foe that was given none has a minion's."""
        usual, *_ = self.rules.minion_stats
        return usual if self.stats.attack is None else self.stats.attack

    def _parts(self, traits: Collection[str]) -> Iterable[Part]:
        return [Part(label="attack dice", dice=self._attack_dice)]

    def _modifiers(self, traits: Collection[str]) -> Iterable[tuple[Modifier, int]]:
        # Of several, someone unhurt does the rolling.
        return [(Modifier.WOUNDS, self.track.penalty)] if self.count == 1 else []


@dataclass(frozen=True, kw_only=True)
class CopyActor(StatsActor):
    """One of several who share a sheet: its traits and weapons, with wounds of their own."""

    original: Genius

    @cached_property
    def _as_sheet(self) -> SheetActor:
        own = self.original.having(damage=self.damage).but(conditions=self.conditions)
        return SheetActor.of(own, self.rules)

    def _own_dots(self, attribute: Attribute) -> int:
        return self.original.sheet.attributes[attribute]

    @property
    def trait_sheet(self) -> Genius:
        return self.original

    def attribute(self, attribute: Attribute) -> int:
        return self._as_sheet.attribute(attribute)

    @property
    def _weapons(self) -> list[Wielded]:
        return self._as_sheet._weapons

    def _parts(self, traits: Collection[str]) -> Iterable[Part]:
        return self._as_sheet._parts(traits)

    def _modifiers(self, traits: Collection[str]) -> Iterable[tuple[Modifier, int]]:
        return self._as_sheet._modifiers(traits)


def state_of(genius: Genius) -> State:
    sheet, track = genius.sheet, genius.track
    if track.is_dead or track.is_dying:
        return "dead" if track.is_dead else "dying"
    if sheet.unconscious:
        return "unconscious"
    return "hurt" if sheet.damage.total else "unhurt"


def veiled(state: State) -> State:
    """All that players learn of the GM's combatants."""
    return state if state in {"unhurt", "hurt"} else "down"


@memo.of_latest
def ratings(sheet: Sheet) -> Mapping[str, int]:
    """Every trait that can be named in a pool, with its dots."""
    return {
        **{names.key(merit): dots for merit, dots in sheet.merits.items()},
        **UNRATED,
        **sheet.ratings,
    }


def trait_parts(sheet: Sheet, trait: str) -> Iterator[Part]:
    """The trait's line in a pool, and the penalty for a Skill without dots."""
    dots = ratings(sheet)[trait]
    spellings = () if trait in CATEGORY else sheet.merits
    spelt = next((name for name in spellings if names.key(name) == trait), trait)
    yield Part(label=merits.shown(spelt), dice=dots)
    # Attributes are never 0, so only a Skill can be in CATEGORY here.
    if not dots and trait in CATEGORY:
        yield Part(label="unskilled", dice=UNSKILLED[CATEGORY[trait]])

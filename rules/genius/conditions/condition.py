"""A condition: one that Igor knows the rules of, or a name with some dice."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from rules import names
from rules.campaign import Campaign
from rules.clock import Clock
from rules.genius import limits
from rules.genius.traits import CATEGORY
from rules.model import Frozen, Key, Name

DEFENSE = "defense"

Lasts = Literal["until removed", "this turn", "turns", "scene", "day", "chapter"]


class KnownCondition(StrEnum):
    PRONE = "prone"
    IMMOBILIZED = "immobilized"
    SURPRISED = "surprised"
    STUNNED = "stunned"
    HELPLESS = "helpless"
    KNOCKED_OUT = "knocked out"
    DISARMED = "disarmed"
    DODGING = "dodging"
    AIMING = "aiming"
    BRACED = "braced"
    EXPOSED = "exposed"
    """After an all-out attack or a charge."""


BOONS = (KnownCondition.DODGING, KnownCondition.AIMING, KnownCondition.BRACED)
STANCES = (*BOONS, KnownCondition.EXPOSED)
"""They come and go too often for a card of their own. What breaks one says so on its card."""
HELPLESS = (KnownCondition.HELPLESS, KnownCondition.KNOCKED_OUT)
NO_ACTION = (*HELPLESS, KnownCondition.SURPRISED, KnownCondition.STUNNED)
NO_DEFENSE = (
    *HELPLESS,
    KnownCondition.SURPRISED,
    KnownCondition.IMMOBILIZED,
    KnownCondition.EXPOSED,
)


class Condition(Frozen):
    name: Name
    known: KnownCondition | None = None
    dice: Annotated[int, Field(ge=-limits.CONDITION_DICE.most, le=limits.CONDITION_DICE.most)] = 0
    to: tuple[Name, ...] = ()
    """The traits or kinds of trait that it touches, or Defense. With none, every action."""
    lasts: Lasts = "until removed"
    turns: Annotated[int, Field(ge=0)] = 0
    """How many more its bearer has to finish."""
    under_way: bool = False
    """It began in its bearer's own turn, which does not count."""
    since: Clock | None = None
    """When it began, if the clock can end it."""
    rating: Annotated[int, Field(ge=0)] = 0
    """The dice that an aim has earned, or the successes that immobilized its bearer."""
    by: int | None = None
    """The row whose hold keeps it up."""
    lost: tuple[int, ...] = ()
    """The ids of the weapons that the disarmed have lost. With none, they have lost all."""

    @classmethod
    def of(cls, known: KnownCondition, lasts: Lasts = "until removed") -> "Condition":
        return cls(name=known.value, known=known, lasts=lasts)

    @property
    def key(self) -> str:
        return names.key(self.name)

    def touches(self, traits: Collection[str]) -> bool:
        return not self.to or any(one in self.to or CATEGORY.get(one) in self.to for one in traits)

    def veiled(self) -> "Condition":
        """As players see it on one of the GM's."""
        return self.but(dice=0, to=())

    @property
    def is_burden(self) -> bool:
        """A bare name is taken to be one, since Igor cannot tell."""
        return self.known not in BOONS if self.known else self.dice <= 0

    @property
    def is_this_turns_stance(self) -> bool:
        return self.lasts == "this turn" and self.known in STANCES

    @property
    def is_counted_in_turns(self) -> bool:
        return self.lasts in {"turns", "this turn"}

    @property
    def brief(self) -> str:
        """For a line that has room for little more than names."""
        name = f"{self.name} +{self.rating}" if self.known is KnownCondition.AIMING else self.name
        return f"{name} ({self.turns})" if self.lasts == "turns" else name

    @property
    def effect(self) -> str:
        if not self.dice:
            return ""
        touched = names.listing(map(names.title, self.to), "and") or "every action"
        return f"{self.dice:+} to {touched}".replace("-", "−")

    @property
    def duration(self) -> str:
        if self.lasts == "turns":
            return f"{names.count(self.turns, 'turn')} left"
        by_the_clock = self.lasts in {"scene", "day", "chapter"}
        return f"until the {self.lasts} ends" if by_the_clock else self.lasts

    def __str__(self) -> str:
        name = self.brief if self.known is KnownCondition.AIMING else self.name
        details = [self.effect, "" if self.lasts == "until removed" else self.duration]
        return f"{name} ({', '.join(filter(None, details))})" if any(details) else name


Conditions = tuple[Condition, ...]


def among(conditions: Iterable[Condition], *kinds: KnownCondition) -> Condition | None:
    return next((one for one in conditions if one.known in kinds), None)


def adding(conditions: Conditions, new: Condition) -> Conditions:
    """It takes the place of any of the same name."""
    return (*(one for one in conditions if one.key != new.key), new)


def without(conditions: Conditions, *kinds: KnownCondition) -> Conditions:
    return tuple(one for one in conditions if one.known not in kinds)


def listed(conditions: Iterable[Condition]) -> str:
    return "; ".join(map(str, conditions))


def on_defense(conditions: Iterable[Condition]) -> int:
    return sum(one.dice for one in conditions if DEFENSE in one.to)


def links(conditions: Iterable[Condition]) -> list[Key]:
    """Whatever holds one that the clock can end has to hear when the clock moves."""
    return [Campaign.ALIAS] if any(one.since for one in conditions) else []

"""A condition: a name, the effects that are in force under it, and how long they last."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from rules import names
from rules.campaign import Campaign
from rules.clock import Clock
from rules.genius.effects.duration import BY_THE_CLOCK, Lasts
from rules.genius.effects.effect import Timing
from rules.genius.effects.effects import NO_EFFECTS, Effects
from rules.genius.effects.kinds import Status
from rules.genius.effects.known import TAKEN_BY_ACTING
from rules.genius.effects.known import KnownCondition as KnownCondition  # noqa: PLC0414
from rules.genius.track import Track, Wound
from rules.genius.traits import Attribute, Axiom
from rules.model import Frozen, Key, Name, character_keys

STANCES = (*TAKEN_BY_ACTING, KnownCondition.EXPOSED)
"""They come and go too often for a card of their own. What breaks one says so on its card."""
HELPLESS = (KnownCondition.HELPLESS, KnownCondition.KNOCKED_OUT)
NO_ACTION = (*HELPLESS, KnownCondition.SURPRISED, KnownCondition.STUNNED)
NO_DEFENSE = (
    *HELPLESS,
    KnownCondition.SURPRISED,
    KnownCondition.IMMOBILIZED,
    KnownCondition.EXPOSED,
)


class Source(Frozen):
    """The wonder that keeps a condition up."""

    wonder: int
    owner: int
    axioms: tuple[Axiom, ...]
    payer: int | None = None
    """The character who pays for healing that goes on."""


BURNING = {"fire", "on fire", "burning", "ablaze", "aflame"}


class Exposure(Frozen):
    """How a hazard's damage goes on, beyond what the condition `does`."""

    source: str
    """For vulnerabilities."""
    grace: Annotated[int, Field(ge=0)] = 0
    """How many more times its damage is `spared` points less."""
    spared: Annotated[int, Field(ge=0)] = 0
    escape: Attribute | None = None
    """A success with this, before each turn's damage, ends it."""
    held: Annotated[int, Field(ge=0)] | None = None
    """The wounds that it has dealt, if they do not heal until it ends."""


class Condition(Frozen):
    name: Name
    does: Effects = NO_EFFECTS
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
    source: Source | None = None
    giver: str = ""
    """Who used that wonder, if the table saw it."""
    last_turn: str = ""
    """The stamp of the turn in which it last did what it does each turn."""
    exposure: Exposure | None = None

    @classmethod
    def of(cls, known: KnownCondition, lasts: Lasts = "until removed") -> "Condition":
        return cls(name=known.value, does=Effects((Status(known.value, known),)), lasts=lasts)

    @property
    def key(self) -> str:
        return names.key(self.name)

    def has(self, *kinds: KnownCondition) -> KnownCondition | None:
        return next((one.known for one in self.does.statuses if one.known in kinds), None)

    def is_from(self, wonder: int) -> bool:
        return self.source is not None and self.source.wonder == wonder

    def is_called(self, name: str) -> bool:
        called = (self.name, *(one.name for one in self.does.statuses))
        return _stem(name) in map(_stem, called)

    def without(self, *kinds: KnownCondition) -> "Condition | None":
        """Return what is left when those end, which is nothing if it is named after one."""
        if not self.has(*kinds):
            return self
        ended = [one for one in self.does.statuses if one.known in kinds]
        left = Effects.of(one for one in self.does if one not in ended)
        return self.but(does=left) if left and self.name not in kinds else None

    def as_shown(self) -> "Condition":
        """Return it for a result. Its source takes analysis to learn."""
        return self.but(source=None)

    def veiled(self) -> "Condition":
        """Return it as players see it on one of the GM's characters."""
        return self.but(does=Effects(self.does.statuses), exposure=None)

    @property
    def is_burden(self) -> bool:
        """A bare name is taken to be one, since Igor cannot tell."""
        return self.does.harm or not any(one.helps for one in self.does)

    @property
    def is_this_turns_stance(self) -> bool:
        return self.lasts == "this turn" and self.name in STANCES

    @property
    def is_counted_in_turns(self) -> bool:
        return self.lasts in {"turns", "this turn"}

    @property
    def brief(self) -> str:
        """For a line that has room for little more than names."""
        states = "/".join(one.name for one in self.does.statuses if one.name != self.name)
        name = f"{self._title}: {states}" if states else self._title
        if self.lasts == "turns":
            return f"{name} ({self.turns})"
        return f"{name} ({self.lasts})" if self.source and self.lasts in BY_THE_CLOCK else name

    @property
    def effect(self) -> str:
        """What it does that its name does not say."""
        return ", ".join(one.in_words for one in self.does if one.in_words != self.name)

    @property
    def duration(self) -> str:
        if self.lasts == "turns":
            return f"{names.count(self.turns, 'turn')} left"
        return f"until the {self.lasts} ends" if self.lasts in BY_THE_CLOCK else self.lasts

    @property
    def _grace(self) -> str:
        if not (self.exposure and self.exposure.grace):
            return ""
        if Timing.EACH_DAY in self.does.timings:
            return f"after {names.count(self.exposure.grace, 'more day')}"
        return f"{self.exposure.spared} less for {names.count(self.exposure.grace, 'more turn')}"

    @property
    def _title(self) -> str:
        return f"{self.name} +{self.rating}" if self.has(KnownCondition.AIMING) else self.name

    def __str__(self) -> str:
        details = [
            self.effect,
            self._grace,
            f"from {self.giver}" if self.giver else "",
            "" if self.lasts == "until removed" else self.duration,
        ]
        said = ", ".join(filter(None, details))
        return f"{self._title} ({said})" if said else self._title


Conditions = tuple[Condition, ...]


def among(conditions: Iterable[Condition], *kinds: KnownCondition) -> Condition | None:
    """Return the first that has one of those, under that one's name."""
    for one in conditions:
        if known := one.has(*kinds):
            return one if one.name == known else one.but(name=known.value)
    return None


def adding(conditions: Conditions, new: Condition) -> Conditions:
    """It takes the place of any of the same name."""
    return (*(one for one in conditions if one.key != new.key), new)


def without(conditions: Conditions, *kinds: KnownCondition) -> Conditions:
    return tuple(filter(None, (one.without(*kinds) for one in conditions)))


def listed(conditions: Iterable[Condition]) -> str:
    return "; ".join(map(str, conditions))


def trait_changes(conditions: Iterable[Condition]) -> Counter[str]:
    changes = Counter[str]()
    for one in conditions:
        if own := one.does.trait_changes:
            changes.update(own)
    return changes


def healable(track: Track, conditions: Iterable[Condition]) -> list[Wound]:
    """Return the wounds that can heal, worst first. Thirst and hunger hold the lightest open."""
    held = sum(one.exposure.held or 0 for one in conditions if one.exposure)
    return list(filter(None, track.boxes))[: max(0, track.damage.total - held)]


def recurring(conditions: Iterable[Condition], timing: Timing) -> list[Condition]:
    """Return those that do something each turn, or each day."""
    return [one for one in conditions if timing in one.does.timings]


def links(conditions: Conditions) -> list[Key]:
    """Whatever holds them has to hear when the clock moves, and when a source changes."""
    sources = [one.source for one in conditions if one.source]
    keys = character_keys({id_ for one in sources for id_ in (one.owner, one.payer)})
    by_the_clock = any(one.since for one in conditions) or recurring(conditions, Timing.EACH_DAY)
    return [*keys, Campaign.ALIAS] if by_the_clock else keys


def _stem(name: str) -> str:
    """Poison and Poisoned are one condition, as are Fire and burning."""
    key = names.key(name)
    return "fire" if key in BURNING else key.removesuffix("ed")

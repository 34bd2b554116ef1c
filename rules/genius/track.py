"""The Health track."""

from collections import Counter
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rules.model import Frozen
from rules.state_of_play import ByDifference

MOST_HEALTH = 100
Boxes = Annotated[int, Field(ge=0, le=MOST_HEALTH), ByDifference]


class Wound(StrEnum):
    BASHING = "bashing"
    LETHAL = "lethal"
    AGGRAVATED = "aggravated"

    @classmethod
    def lettered(cls, letter: str) -> "Wound":
        """The book's tables write B, L and A."""
        return next(wound for wound in cls if wound[0] == letter)


_WORSENS = {Wound.BASHING: Wound.LETHAL, Wound.LETHAL: Wound.AGGRAVATED}


class Damage(Frozen):
    bashing: Boxes = 0
    lethal: Boxes = 0
    aggravated: Boxes = 0

    @property
    def total(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    @property
    def serious(self) -> "Damage":
        return self.but(bashing=0)


class Track(Frozen):
    health: int
    damage: Damage = Damage()
    iron_stamina: int = 0

    @property
    def boxes(self) -> list[Wound | None]:
        """Left to right: the worst wounds, the lighter ones, then the empty boxes."""
        wounds = [kind for kind in reversed(Wound) for _ in range(getattr(self.damage, kind))]
        return [*wounds, *[None] * (self.health - len(wounds))]

    @property
    def penalty(self) -> int:
        return min(0, self.pain + self.iron_stamina)

    @property
    def pain(self) -> int:
        """-1, -2 or -3 for a wound in the third-last, second-last or last box."""
        if self.is_dead or not self.damage.total:
            return 0
        return min(0, max(0, self.health - self.damage.total) - 3)

    @property
    def is_full(self) -> bool:
        return self.damage.total >= self.health

    @property
    def is_dying(self) -> bool:
        return self.is_full and not self.damage.bashing and not self.is_dead

    @property
    def is_dead(self) -> bool:
        return self.damage.aggravated >= self.health

    def wounded(self, amount: int, kind: Wound) -> "Track":
        wounds = Counter({one: getattr(self.damage, one) for one in Wound})
        for _ in range(amount):
            if wounds.total() < self.health:
                wounds[kind] += 1
            elif lightest := next((one for one in _WORSENS if wounds[one]), None):
                wounds[lightest] -= 1
                wounds[kind if kind is Wound.AGGRAVATED else _WORSENS[lightest]] += 1
        return self.but(damage=Damage.model_validate(wounds))

    def refitted(self) -> "Track":
        """Wounds that have no box, since Health has shrunk, are dealt again."""
        spare = self.boxes[self.health :]
        track = self.healed(len(spare))
        for wound in filter(None, spare):
            track = track.wounded(1, wound)
        return track

    def healed(self, amount: int, kind: Wound | None = None) -> "Track":
        """Wounds of one kind, or else the rightmost ones."""
        damage = self.damage
        for one in [kind] if kind else Wound:
            closed = min(amount, getattr(damage, one))
            damage, amount = damage.but(**{one: getattr(damage, one) - closed}), amount - closed
        return self.but(damage=damage)

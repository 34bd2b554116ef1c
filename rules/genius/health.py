"""The Health track."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rules.model import Frozen

Boxes = Annotated[int, Field(ge=0, le=100)]


class Wound(StrEnum):
    BASHING = "bashing"
    LETHAL = "lethal"
    AGGRAVATED = "aggravated"


class Damage(Frozen):
    bashing: Boxes = 0
    lethal: Boxes = 0
    aggravated: Boxes = 0

    @property
    def total(self) -> int:
        return self.bashing + self.lethal + self.aggravated


class Track(Frozen):
    health: int
    damage: Damage = Damage()

    @property
    def boxes(self) -> list[Wound | None]:
        """Left to right: the worst wounds, the lighter ones, then the empty boxes."""
        wounds = [kind for kind in reversed(Wound) for _ in range(getattr(self.damage, kind))]
        return [*wounds, *[None] * (self.health - len(wounds))]

    @property
    def penalty(self) -> int:
        """-1, -2 or -3 for a wound in the third-last, second-last or last box."""
        return min(0, self.health - self.damage.total - 3) if self.damage.total else 0

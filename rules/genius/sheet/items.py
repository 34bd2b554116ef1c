"""What all the things on a sheet share, and the plain ones: capacitors and gear."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from rules import limits, names
from rules.genius.arms import spelling
from rules.genius.arms.armor import ARMORS, Armor
from rules.genius.arms.weapons import WEAPONS, Weapon
from rules.genius.limits import FAULTS
from rules.internal import Internal, ThingId
from rules.model import Frozen, Name
from rules.state_of_play import ByDifference, InPlay

Label = Annotated[str, Field(max_length=limits.NAME.most)]
Faults = Annotated[tuple[Name, ...], Field(max_length=FAULTS.most)]
Rank = Annotated[int, Field(ge=1, le=5)]
Size = Annotated[int, Field(ge=0, le=100)]
Count = Annotated[int, Field(ge=1, le=1000)]
Charge = Annotated[int, Field(ge=0, le=1_000_000)]

UNNAMED_FAULT = "A fault for the GM to name"

Carriage = Literal["worn", "carried", "left behind"]
CARRIAGES: dict[Carriage, dict[str, bool]] = {
    "worn": {"carried": True, "worn": True},
    "carried": {"carried": True, "worn": False},
    "left behind": {"carried": False, "worn": False},
}
HELD_BY_SIZE = {0: 3, 1: 6, 2: 10, 4: 15, 6: 20, 12: 25, 30: None}
"""The most Mania in a capacitor, from each Size up. None is no limit."""


class CapacitorKind(StrEnum):
    """What a capacitor is made of."""

    CAPACITOR = "capacitor"
    CODEX = "codex"
    COMPRESSOR = "compressor"
    CATABOLIZER = "catabolizer"
    COMPOUNDER = "compounder"


class Thing(Frozen):
    """Something that a sheet lists by name, and that everything else knows by id."""

    id: ThingId = 0
    name: Name

    @property
    def key(self) -> str:
        return names.key(self.name)


class Item(Thing):
    size: Size = 1
    carried: Annotated[bool, InPlay] = True
    worn: Annotated[bool, InPlay] = False
    kitbashed: Annotated[bool, Internal] = False
    """It falls apart when the scene ends."""

    @property
    def has_scene_state(self) -> bool:
        return self.kitbashed

    @property
    def carriage(self) -> Carriage:
        if not self.carried:
            return "left behind"
        return "worn" if self.worn else "carried"

    @property
    def bulk(self) -> float:
        """What it adds to its holder's load."""
        if not self.carried:
            return 0
        return self.size / 2 if self.worn else self.size

    def __str__(self) -> str:
        return f"Size {self.size}"


def listed_size(typed: Mapping[str, object]) -> int | None:
    """The Size of the line of the book's tables that a typed `weapon` or `armor` begins with."""
    for field, listed in (("weapon", WEAPONS), ("armor", ARMORS)):
        name = re.split(r"[\d,+]", str(typed.get(field) or ""), maxsplit=1)[0]
        if len(lines := spelling.lines(name, listed)) == 1:
            return listed[lines[0]].size
    return None


class Equipment(Item):
    """Gear or a wonder: either may be a weapon, or armor, or both."""

    weapon: Weapon | None = None
    armor: Armor | None = None

    @model_validator(mode="before")
    @classmethod
    def _as_the_tables_have_it(cls, given: Any) -> Any:
        """Unless it is said otherwise, armor is worn, and a line of the tables has its Size."""
        if not isinstance(given, dict) or not (given.get("weapon") or given.get("armor")):
            return given
        usual: dict[str, object] = {}
        if given.get("armor") and given.get("carried", True):
            usual["worn"] = True
        if "size" not in given and (size := listed_size(given)) is not None:
            usual["size"] = size
        return usual | given

    @property
    def as_weapon(self) -> Weapon | None:
        """The figures that count in a fight."""
        return self.weapon

    @property
    def as_armor(self) -> Armor | None:
        return self.armor

    @property
    def arms(self) -> list[str]:
        """Those figures in words."""
        said = [self.as_weapon.figures] if self.as_weapon else []
        return [*said, f"armor {self.as_armor}"] if self.as_armor else said


class Gear(Equipment):
    clothing: bool = False
    count: Annotated[Count, InPlay, ByDifference] = 1

    @property
    def bulk(self) -> float:
        return 0 if self.clothing else super().bulk * self.count

    def __str__(self) -> str:
        several = [f"{self.count} of them"] if self.count > 1 else []
        return ", ".join([super().__str__(), *self.arms, *several])


class Capacitor(Item):
    kind: CapacitorKind = CapacitorKind.CAPACITOR
    mania: Annotated[Charge, InPlay, ByDifference] = 0

    @property
    def capacity(self) -> int | None:
        return HELD_BY_SIZE[max(size for size in HELD_BY_SIZE if size <= self.size)]

    def __str__(self) -> str:
        return f"a Size {self.size} {self.kind} with {self.mania} Mania"

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.capacity is not None and self.mania > self.capacity:
            raise ValueError(
                f"At Size {self.size}, {self.name} holds at most {self.capacity} Mania, "
                f"not {self.mania}."
            )
        return self

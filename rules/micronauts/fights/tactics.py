"""Which traits make a combat pool."""

from enum import StrEnum

from rules.micronauts.persona.sheet import Sheet
from rules.micronauts.persona.traits import Trait, WeaponKind
from rules.model import Frozen


class Stance(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    ONE_ON_ONE = "ranged one-on-one"


class Terrain(StrEnum):
    GROUND = "ground"
    AIR = "air"
    SPACE = "space"


STANCES = {
    Stance.MELEE: (Trait.STRENGTH, Trait.DUEL),
    Stance.RANGED: (Trait.PRECISION, Trait.BLAST),
    Stance.ONE_ON_ONE: (Trait.PRECISION, Trait.DUEL),
}
TERRAINS = {Terrain.GROUND: Trait.AGILITY, Terrain.AIR: Trait.FLY, Terrain.SPACE: Trait.PILOT}
# A melee weapon needs Strength in the pool and a blast weapon Blast, so one-on-one suits neither.
SUITS = {WeaponKind.MELEE: Stance.MELEE, WeaponKind.BLAST: Stance.RANGED}

RESISTING = Trait.ENDURANCE, Trait.ARMOUR
PROTECTING = Trait.DUEL, Trait.ARMOUR


class Tactics(Frozen):
    stance: Stance
    terrain: Terrain = Terrain.GROUND
    bonus: tuple[Trait, ...] = ()

    def traits(self, sheet: Sheet) -> tuple[Trait, ...]:
        weapon = [Trait.WEAPON] if SUITS[sheet.weapon_kind] is self.stance else []
        return *STANCES[self.stance], TERRAINS[self.terrain], *weapon, *self.bonus

    def __str__(self) -> str:
        return ", ".join([self.stance, self.terrain, *(trait.title() for trait in self.bonus)])


def usual(sheet: Sheet) -> Tactics:
    return Tactics(stance=SUITS[sheet.weapon_kind])

"""The optional rule for how much a character can carry."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.genius.character.sheet import Sheet
from rules.genius.character.traits import ATTRIBUTES, Attribute, Category
from rules.genius.house_rules import GeniusRules

STRONG_BACK = 2


class Burden(NamedTuple):
    name: str
    attributes: int
    move: int


BURDENS = (
    Burden("Unencumbered", 0, 0),
    Burden("Encumbered", 0, -2),
    Burden("Heavily Encumbered", -1, -4),
    Burden("Extremely Encumbered", -2, -6),
)


@dataclass(frozen=True)
class Load:
    carried: float
    steps: tuple[int, int, int]
    """The most that can be carried under each burden but the last."""

    @property
    def burden(self) -> Burden:
        return BURDENS[sum(self.carried > step for step in self.steps)]

    @property
    def most(self) -> int:
        return 2 * self.steps[-1]

    @property
    def immobile(self) -> bool:
        return self.carried > self.most


def load(sheet: Sheet) -> Load:
    size = sheet.size + STRONG_BACK * ("strong back" in sheet.merits)
    strength, stamina = sheet.attributes[Attribute.STRENGTH], sheet.attributes[Attribute.STAMINA]
    carried = sum(item.bulk for item in sheet.items)
    return Load(carried, (size, size + strength, size + strength + stamina))


def burden(sheet: Sheet, rules: GeniusRules) -> Burden:
    return load(sheet).burden if rules.encumbrance else BURDENS[0]


def laden(sheet: Sheet, rules: GeniusRules) -> Sheet:
    """The sheet as its load leaves it, for pools, Defense and initiative. Never store it."""
    if not (penalty := burden(sheet, rules).attributes):
        return sheet
    lowered = {
        attribute: max(1, sheet.attributes[attribute] + penalty)
        for attribute in ATTRIBUTES[Category.PHYSICAL]
    }
    return sheet.but(attributes=sheet.attributes | lowered)


def speed(sheet: Sheet, rules: GeniusRules) -> int:
    """The table's figure already includes what the lowered Attributes cost."""
    return max(0, sheet.speed + burden(sheet, rules).move)

"""The few figures that a foe or minion needs in place of a sheet."""

from typing import Annotated

from pydantic import Field

from rules import limits
from rules.genius.arms.armor import Armor
from rules.genius.arms.weapons import Weapon
from rules.genius.house_rules import GeniusRules
from rules.model import Frozen

MOST_PROTECTION = 20

Attack = Annotated[int, Field(ge=0, le=limits.DICE.most)]
Health = Annotated[int, Field(ge=1, le=50)]
Protection = Annotated[int, Field(ge=0, le=MOST_PROTECTION)]
Initiative = Annotated[int, Field(ge=-20, le=40)]


class Stats(Frozen):
    attack: Attack | None
    health: Health
    defense: Protection
    armor: Armor
    initiative: Initiative
    weapon: Weapon | None = None
    """Its dice come on top of `attack`."""


class OwnStats(Frozen):
    """Where a group differs from the campaign's `minion_stats`."""

    attack: Attack | None = None
    health: Health | None = None
    defense: Protection | None = None
    armor: Armor | None = None
    initiative: Initiative | None = None
    weapon: Weapon | None = None

    def over_defaults(self, prowess: int | None, rules: GeniusRules) -> Stats:
        """A quick foe has no Prowess, so it has an attack only if it is given one."""
        attack, health, defense, armor, initiative = rules.minion_stats
        usual = Stats(
            attack=None if prowess is None else attack + prowess,
            health=health,
            defense=defense,
            armor=Armor.rated(armor),
            initiative=initiative + (prowess or 0),
        )
        return usual.but(**{name: own for name, own in self if own is not None})

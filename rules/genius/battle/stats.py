"""The few figures that a foe or minion needs in place of a sheet."""

from typing import Annotated

from pydantic import Field

from rules import limits
from rules.genius.house_rules import GeniusRules
from rules.model import Frozen

Attack = Annotated[int, Field(ge=0, le=limits.DICE.most)]
Health = Annotated[int, Field(ge=1, le=50)]
Protection = Annotated[int, Field(ge=0, le=20)]
Initiative = Annotated[int, Field(ge=-20, le=40)]


class Stats(Frozen):
    attack: Attack | None
    health: Health
    defense: Protection
    armor: Protection
    initiative: Initiative


class OwnStats(Frozen):
    """Where a group differs from the campaign's `minion_stats`."""

    attack: Attack | None = None
    health: Health | None = None
    defense: Protection | None = None
    armor: Protection | None = None
    initiative: Initiative | None = None

    def over_defaults(self, prowess: int | None, rules: GeniusRules) -> Stats:
        """A quick foe has no Prowess, so it has an attack only if it is given one."""
        attack, health, defense, armor, initiative = rules.minion_stats
        usual = Stats(
            attack=None if prowess is None else attack + prowess,
            health=health,
            defense=defense,
            armor=armor,
            initiative=initiative + (prowess or 0),
        )
        return usual.but(**self.model_dump(exclude_none=True))

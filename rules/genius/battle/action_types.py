"""What /battle do can be asked for, and what it reports."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Self

from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.secondary import BattleResult
from rules.genius.dice.pools import Pool, Throw
from rules.genius.sheet.injury import Injury
from rules.model import Change


class Action(StrEnum):
    DODGE = "dodge"
    AIM = "aim"
    BRACE = "brace"
    DROP = "drop"
    STAND = "stand"
    RELOAD = "reload"
    BREAK_FREE = "break free"
    DAMAGE = "damage"
    IMMOBILIZE = "immobilize"
    TAKE_DOWN = "take down"
    DISARM = "disarm"


IN_A_GRAPPLE = (
    Action.BREAK_FREE,
    Action.DAMAGE,
    Action.IMMOBILIZE,
    Action.TAKE_DOWN,
    Action.DISARM,
)
BEFORE_ONES_TURN = (Action.DODGE, Action.BRACE, Action.DROP)


@dataclass(frozen=True)
class Intent:
    """Only the grapple's actions, which are rolled, take more than the action."""

    action: Action
    target: Fighter | None = None
    willpower: bool = False
    modifier: int = 0
    gun: int | None = None
    """The id of the one to reload, if it is not left to the rules."""


class Acted(BattleResult):
    TAG: ClassVar = "genius.battle.acted"

    name: str
    action: Action
    outcome: str
    """What came of it, in words that follow the name and are fit for everyone."""
    veiled: bool = False
    """Whether the GM's figures went into it."""
    succeeded: bool = True
    throw: Throw | None = None
    own: Pool | None = None
    """A player's part of the pool, where they may not see the rest."""
    injury: Injury | None = None
    changes: tuple[Change, ...] = ()
    """The actor's own figures."""
    hidden: bool = False
    out_of_turn: bool = False
    lost_aim: bool = False

    def summary(self) -> str:
        return f"{self.name} {self.outcome}"

    def for_players(self) -> Self:
        throw = self.throw
        return self.but(
            throw=throw.unitemised() if throw and self.veiled else throw,
            changes=() if self.hidden else self.changes,
            injury=self.injury and self.injury.for_players(),
        )


@dataclass(frozen=True)
class Done:
    fight: Battlefield
    result: Acted

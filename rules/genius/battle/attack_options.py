"""All that an attacker may choose, and the book's dice for each choice."""

from dataclasses import dataclass
from enum import StrEnum

from rules import names
from rules.genius import limits
from rules.genius.dice.terms import Notation
from rules.genius.sheet.equipped import Wielded
from rules.genius.track import Wound


class Move(StrEnum):
    ALL_OUT = "all-out"
    CHARGE = "charge"
    SHORT_BURST = "short burst"
    MEDIUM_BURST = "medium burst"
    LONG_BURST = "long burst"
    GRAPPLE = "grapple"


class Spot(StrEnum):
    """A specified target."""

    TORSO = "torso"
    LIMB = "limb"
    HEAD = "head"
    HAND = "hand"
    EYE = "eye"
    HEART = "heart"


class Distance(StrEnum):
    CLOSE = "close"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Cover(StrEnum):
    BARELY = "barely"
    PARTLY = "partly"
    SUBSTANTIALLY = "substantially"


MOVE_DICE = {Move.ALL_OUT: 2, Move.SHORT_BURST: 1, Move.MEDIUM_BURST: 2, Move.LONG_BURST: 3}
BURST_TARGETS = {Move.SHORT_BURST: 1, Move.MEDIUM_BURST: 3, Move.LONG_BURST: limits.BLOWS.most}
SPOT_DICE = {
    Spot.TORSO: -1,
    Spot.LIMB: -2,
    Spot.HEAD: -3,
    Spot.HAND: -4,
    Spot.HEART: -4,
    Spot.EYE: -5,
}
RANGE_DICE = {Distance.MEDIUM: -2, Distance.LONG: -4}
COVER_DICE = {Cover.BARELY: -1, Cover.PARTLY: -2, Cover.SUBSTANTIALLY: -3}


@dataclass(frozen=True)
class AttackOptions:
    notation: Notation | None = None
    """With a weapon it adds to the weapon's pool. Without one it is the whole pool."""
    kind: Wound | None = None
    """None leaves it to the weapon, or else to whether the pool has Brawl."""
    ranged: bool | None = None
    """Whether it is a shot that meets no Defense. None leaves it to the Skill."""
    source: str = ""
    typed: str = ""
    """The pool as it was typed."""
    weapon: Wielded | None = None
    move: Move | None = None
    at: Spot | None = None
    distance: Distance | None = None
    cover: Cover | None = None
    modifier: int = 0
    count: int = 1
    """How many of the attacker's row attack."""

    @property
    def most_targets(self) -> int:
        return BURST_TARGETS.get(self.move, 1) if self.move else 1

    @property
    def is_bare_pool(self) -> bool:
        """Whether the typed pool stands alone. `wp` and `+2` only add to the usual attack."""
        if self.weapon or not (self.notation and self.notation.terms):
            return False
        return not names.plain(self.typed).startswith(("+", "-"))

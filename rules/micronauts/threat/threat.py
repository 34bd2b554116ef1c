"""Threat codes, and the book's verdict on a match-up."""

from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from rules.micronauts.dice.pools import Pool


class Threat(NamedTuple):
    basic: int
    largest: int
    mean: int

    @classmethod
    def of(cls, pool: Pool) -> "Threat":
        if not pool:
            return cls(0, 0, 0)
        return cls(len(pool), max(pool), ceil(sum(pool) / len(pool)))

    @property
    def challenge(self) -> tuple[int, int]:
        """In the order in which challenges compare."""
        return self.mean, self.largest

    def __str__(self) -> str:
        return f"T{self.basic} ({self.largest}-{self.mean})"


class ThreatVerdict(Enum):
    FAVOURED = auto()
    VOLATILE = auto()
    SLOW = auto()
    DIRE = auto()


_BORNE_OUT_BY = {
    ThreatVerdict.FAVOURED: (1 / 2, 1),
    ThreatVerdict.VOLATILE: (1 / 10, 9 / 10),
    ThreatVerdict.SLOW: (1 / 3, 1),
    ThreatVerdict.DIRE: (0, 1 / 3),
}
"""The least and greatest chance to win that each verdict fairly describes."""


def is_borne_out(found: ThreatVerdict, win: float) -> bool:
    least, greatest = _BORNE_OUT_BY[found]
    return least <= win <= greatest


class Force(NamedTuple):
    name: str
    pool: Pool


def verdict(players: Threat, opponent: Threat) -> ThreatVerdict | None:
    """Return the book's verdict on a match-up, or None where it is silent."""
    if players.basic > opponent.basic:
        return (
            ThreatVerdict.FAVOURED
            if players.challenge >= opponent.challenge
            else ThreatVerdict.VOLATILE
        )
    if players.basic == opponent.basic or players.challenge == opponent.challenge:
        return None
    return ThreatVerdict.SLOW if players.challenge > opponent.challenge else ThreatVerdict.DIRE

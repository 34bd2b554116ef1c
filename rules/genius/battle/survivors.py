"""How someone came out of a battle, for its recap."""

from typing import Self

from rules.genius.battle.secondary import Side
from rules.genius.sheet.actor import State, veiled
from rules.model import Frozen


class Survivor(Frozen):
    name: str
    true_name: str = ""
    side: Side
    hidden: bool
    """They are the GM's, so players learn little of their state."""
    unseen: bool = False
    """Players do not know that they were there."""
    left: bool = False
    """They were taken out before the end."""
    state: State
    standing: int
    fallen: int

    def for_players(self) -> Self:
        return self.but(true_name="", state=veiled(self.state)) if self.hidden else self

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    """One rule of a game, in our own words. The texts are markdown."""

    name: str
    text: str
    """What the book says."""
    commands: Sequence[str]
    """Without the slash, such as "battle tick"."""
    rulings: Sequence[str] = ()
    """Igor's readings of what the book leaves open."""
    defaults: Sequence[str] = ()
    """What Igor made up because the book could not be checked."""
    settings: Sequence[str] = ()
    """The house rules that bear on it."""

"""What a feature tells /help. Texts are markdown, and examples are whole commands to paste.

`words` are what else someone might type to find the page, with commas between. `names` find
it too, and come from one of the game's tables.
"""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    """One rule of a game, in our own words."""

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
    """The house rules that affect it."""
    examples: Sequence[str] = ()
    """With none, it shows an example of its first command."""
    words: str = ""
    names: Sequence[str] = ()


@dataclass(frozen=True)
class Usage:
    """What a command or a group cannot say of itself. A game may add its own to a shared one."""

    command: str
    examples: Sequence[str] = ()
    words: str = ""
    names: Sequence[str] = ()
    tip: str = ""
    who: str = ""
    """Who may use it, where the command's description and options would mislead."""


@dataclass(frozen=True)
class Article:
    """How to do something that is neither one command nor a rule of a game."""

    name: str
    lines: Sequence[str]
    commands: Sequence[str]
    examples: Sequence[str]
    words: str = ""
    fine_print: Sequence[str] = ()
    """Special cases, which the manual's rulings list too."""

"""The history's entries, and the undoing of them."""

from dataclasses import dataclass
from typing import ClassVar

from rules import names
from rules.model import Result, Topic


@dataclass(frozen=True)
class Entry:
    """One line of a campaign's history, as one reader may see it."""

    number: int
    at: int
    """Unix time."""
    actor: int | None
    character: int | None
    visible_in: int
    """The channel that a player must be able to see to read it. Its column is `gate`."""
    chapter: int
    scene: int
    private: bool
    undone: bool
    by_gm: bool
    summary: str
    result: Result


class Undone(Result):
    TAG: ClassVar = "campaign.undone"
    TOPIC: ClassVar = Topic.CAMPAIGN

    numbers: tuple[int, ...]
    summaries: tuple[str, ...]
    """Only of the entries that everyone who sees this one could see too."""

    def summary(self) -> str:
        return f"Undid {names.listing((f'#{number}' for number in self.numbers), 'and')}"

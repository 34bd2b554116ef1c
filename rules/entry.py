from dataclasses import dataclass

from rules.model import Result


@dataclass(frozen=True)
class Entry:
    """One line of a campaign's history, as one reader may see it."""

    number: int
    at: int
    """Unix time."""
    actor: int | None
    chapter: int
    scene: int
    private: bool
    summary: str
    result: Result

"""What a player has done in secret, until a GM has read it."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self

from rules.model import DocumentChange
from rules.pending import Pending
from rules.personal import Contains
from rules.secrecy import GMS, Audience


class UnreadSecret(Pending):
    KIND: ClassVar = "confidence"
    HOLDS_UP_PLAY: ClassVar = False

    character: Annotated[int, Contains.CHARACTER]
    entry: int
    what: str

    def label(self, cast: Sequence[Any]) -> str:
        return f"{self.what} to read"

    def audience(self, cast: Sequence[Any]) -> Audience:
        return GMS

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        """Keep it after the character's death, since the GM has still not read it."""
        return self if change.after else None

"""What a player has done in secret, until a GM has read it."""

from typing import Annotated, ClassVar

from rules.model import Document
from rules.personal import Contains


class Confidence(Document):
    KIND: ClassVar = "confidence"

    character: Annotated[int, Contains.CHARACTER]
    entry: int
    what: str

    @property
    def is_waiting(self) -> bool:
        return True

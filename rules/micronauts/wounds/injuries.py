"""What wounds leave for first aid."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Self

from rules.character import Character
from rules.clock import Here
from rules.model import Document, Frozen
from rules.personal import Contains
from rules.state_of_play import ByDifference


class Injury(Frozen):
    die: int
    secret: bool = False

    def for_players(self) -> Self | None:
        return None if self.secret else self


class Injuries(Document):
    """They are kept apart from the sheet, so that no edit or import gives back an attempt."""

    KIND: ClassVar = "micronauts.injuries"

    id: Annotated[int, Contains.CHARACTER] = 0
    untreated: Annotated[tuple[Injury, ...], ByDifference] = ()

    def affected_characters(self) -> Iterable[int]:
        return [self.id]

    def applied_to(self, character: Character[Any], here: Here) -> Character[Any]:
        return character.but(injuries=self.untreated, was_injured=True)

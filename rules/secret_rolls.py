"""A roll made behind the GM's screen, in any game."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from rules.model import Document, DocumentChange, Key, Result, character_keys
from rules.personal import Contains
from rules.secrecy import Audience


class Unrevealed(Document):
    """It is kept until the GM reveals it. Each game narrows `rolled` to its own rolls."""

    rolled: Result
    user: Annotated[int, Contains.OWNER]
    character: int | None

    @property
    def roller(self) -> str:
        """The name that the table is told, if the roll has one."""
        raise NotImplementedError

    def revealed(self) -> Result:
        raise NotImplementedError

    @property
    def the_table(self) -> Audience:
        return Audience(characters=(self.character,) if self.character else ())

    def links(self) -> Iterable[Key]:
        return character_keys([self.character])

    def after_linked_change(self, change: DocumentChange[Any]) -> Self:
        return self.but(character=change.unless_gone(self.character))

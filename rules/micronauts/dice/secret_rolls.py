"""A Task Roll or Pool Roll made in secret, and what the table sees when the GM reveals it."""

from typing import ClassVar, Self

from rules.micronauts.dice.rolls import Contested, TaskRolled
from rules.model import Result, Topic
from rules.personal import NoteLink
from rules.secret_rolls import Unrevealed


class Revealed(Result):
    """Its dice were thrown in an earlier entry."""

    TAG: ClassVar = "micronauts.revealed"
    TOPIC: ClassVar = Topic.ROLL

    rolled: TaskRolled | Contested
    """Without its note, which is this result's."""

    def note_link(self) -> NoteLink:
        return NoteLink(takes=self.rolled.note_link().gives)

    def for_players(self) -> Self:
        return self.but(rolled=self.rolled.for_players())

    def summary(self) -> str:
        return f"Revealed. {self.rolled.summary()}"


class SecretRoll(Unrevealed):
    KIND: ClassVar = "micronauts.secret_roll"

    rolled: TaskRolled | Contested
    has_villain: bool
    """Then the dice are revealed, but not the traits that they came from."""

    @classmethod
    def of(cls, rolled: TaskRolled | Contested, user: int) -> "SecretRoll":
        audience = rolled.audience
        character = next(iter(audience.characters), None)
        return cls(rolled=rolled, user=user, character=character, has_villain=audience.private)

    @property
    def roller(self) -> str:
        return (self.rolled.lead if isinstance(self.rolled, Contested) else self.rolled.built).name

    def revealed(self) -> Revealed:
        rolled = _without_traits(self.rolled) if self.has_villain else self.rolled
        return Revealed(rolled=rolled.but(note=""), note=rolled.note, audience=self.the_table)


def _without_traits(rolled: TaskRolled | Contested) -> TaskRolled | Contested:
    if isinstance(rolled, TaskRolled):
        return rolled.but(built=rolled.built.without_traits())
    return rolled.but(
        lead=rolled.lead.without_traits(), opposition=rolled.opposition.without_traits()
    )

"""The GM's call for a roll, which each character answers from their own sheet."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

from rules.character import Character
from rules.consequences import Record
from rules.errors import AmbiguousError, RuleError
from rules.model import DocumentChange, Frozen, Key, Name, Result, Topic, character_keys
from rules.pending import Pending
from rules.secrecy import EVERYONE, Audience


class Response(Frozen):
    name: Name
    entry: int


class Call(Pending):
    """Its comment and its rolls stay in the history, which decides who may see them.

    The call itself is open to all. If it is `secret`, each roll is its roller's and the GMs'.
    """

    KIND: ClassVar = "call"

    pool: str
    entry: int
    awaiting: tuple[int, ...]
    responses: tuple[Response, ...] = ()
    versus: str = ""
    """What each roll is contested by. It and the next two fields are a `Rival`, and the GM's."""
    opponent: int | None = None
    foe: str | None = None

    @property
    def is_waiting(self) -> bool:
        return bool(self.awaiting)

    @property
    def has_card(self) -> bool:
        return True

    @property
    def title_entry(self) -> int:
        return self.entry

    def waits_for(self) -> Sequence[int]:
        return self.awaiting

    def label(self, cast: Sequence[Any]) -> str:
        return f"call for {self.pool}"

    def audience(self, cast: Sequence[Any]) -> Audience:
        return EVERYONE

    def cancel(self, cast: Sequence[Any]) -> list[Record]:
        """Stop waiting, and keep the rolls that have been made."""
        return [
            Record(CallClosed(pool=self.pool, audience=self.audience(cast)), self.but(awaiting=()))
        ]

    def links(self) -> Iterable[Key]:
        return character_keys([*self.awaiting, self.opponent])

    def after_linked_change(self, change: DocumentChange[Any]) -> Self:
        """It stops waiting for whoever is deleted, or becomes the GM's, and for a lost opponent."""
        if self.opponent and not change.unless_gone(self.opponent):
            return self.but(awaiting=(), opponent=None)
        if isinstance(change.after, Character) and change.after.hidden:
            return self.without(change.after.id)
        return self.but(awaiting=change.remaining(self.awaiting))

    def without(self, character: int) -> Self:
        return self.but(awaiting=tuple(id_ for id_ in self.awaiting if id_ != character))

    def answered(self, character: Character[Any], entry: int) -> Self:
        responses = (*self.responses, Response(name=character.name, entry=entry))
        return self.without(character.id).but(responses=responses)


class RollCalled(Result):
    TAG: ClassVar = "call"
    TOPIC: ClassVar = Topic.ROLL

    pool: str

    def summary(self) -> str:
        return f"The GM calls for {self.pool}"


class CallClosed(Result):
    TAG: ClassVar = "call.closed"
    TOPIC: ClassVar = Topic.ROLL

    pool: str

    def summary(self) -> str:
        return f"The GM closes the call for {self.pool}"


def refusal(refusals: Sequence[RuleError], typed: str, note: str) -> RuleError:
    """Why nobody can roll a call. An ambiguous pool is put to the GM, with its comment."""
    ambiguity = next((one for one in refusals if isinstance(one, AmbiguousError)), None)
    if ambiguity is None:
        return refusals[0]
    comment = f" # {note}" if note else ""
    readings = {label: text + comment for label, text in ambiguity.readings.items()}
    return AmbiguousError(str(ambiguity), ambiguity.text + comment, readings, typed)

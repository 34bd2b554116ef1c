"""The GM's call for a roll, which each character answers from their own sheet."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

from rules.character import Character
from rules.errors import AmbiguousError, RuleError
from rules.model import Document, DocumentChange, Frozen, Key, Name, Result, Topic, character_keys


class Response(Frozen):
    name: Name
    entry: int


class Call(Document):
    """Its comment and its rolls stay in the history, which decides who may see them."""

    KIND: ClassVar = "call"

    pool: str
    entry: int
    gate: int
    secret: bool
    awaiting: tuple[int, ...]
    responses: tuple[Response, ...] = ()

    @property
    def is_waiting(self) -> bool:
        return bool(self.awaiting)

    def links(self) -> Iterable[Key]:
        return character_keys(self.awaiting)

    def after_linked_change(self, change: DocumentChange[Any]) -> Self:
        """It stops waiting for whoever is deleted, or becomes the GM's."""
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
    """Why nobody can roll a call. A doubt about its pool is put to the GM, comment and all."""
    doubt = next((one for one in refusals if isinstance(one, AmbiguousError)), None)
    if doubt is None:
        return refusals[0]
    comment = f" # {note}" if note else ""
    readings = {label: text + comment for label, text in doubt.readings.items()}
    return AmbiguousError(str(doubt), doubt.text + comment, readings, typed)

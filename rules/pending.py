"""The base of every document that waits for a person to act, in any game."""

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from pydantic import ConfigDict, Field

from rules import secrecy
from rules.consequences import Delete, Update
from rules.model import Document, DocumentChange
from rules.secrecy import Audience


class Pending(Document):
    """Something that has been begun, or is owed. `bot.core.waiting` lists, opens and cancels it.

    Its *cast* is the characters that it `needs`, in the order of its fields. It is the first's.
    """

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    CAN_TURN_SECRET: ClassVar[bool] = False
    """Whether it goes on in secret once it is taken up out of sight of where it began."""

    since: int = 0
    """When it began to wait, in Unix time, or 0 if that is not known. The store sets it."""
    visible_in: int = Field(default=0, validation_alias="gate", serialization_alias="gate")
    """The channel in whose sight it began, or 0 if that is not known."""
    secret: bool = False

    @property
    def is_waiting(self) -> bool:
        return True

    @property
    def has_card(self) -> bool:
        """Whether its card is still of use. Some are, though they keep nobody waiting."""
        return self.is_waiting

    def waits_for(self) -> Sequence[int]:
        """Return the ids of the characters whose players must act next. With none, the GM must."""
        return ()

    def label(self, cast: Sequence[Any]) -> str:
        """Return a few words for /party, such as "theft to approve". It must never refuse."""
        raise NotImplementedError

    def audience(self, cast: Sequence[Any]) -> Audience:
        """Return who may know of it and of what comes of it."""
        return secrecy.about(*cast, concealed=self.secret)

    def cancel(self, cast: Sequence[Any]) -> Sequence[Update]:
        """Return the updates that end it without carrying it out."""
        return [Delete(self)]

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        """End it when one of its cast dies, in a game that has death."""
        now = change.after
        if now and now.key in self.needs() and getattr(now, "is_dead", False):
            return None
        return super().after_linked_change(change)

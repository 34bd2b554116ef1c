"""The base of every document that waits for a person to act, in any game."""

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from pydantic import ConfigDict, Field

from rules import personal, secrecy
from rules.consequences import Delete, Record, Update
from rules.model import Document, DocumentChange, Result, Topic
from rules.personal import Contains
from rules.secrecy import Audience


class Pending(Document):
    """Something that has been begun, or is owed. `bot.core.waiting` lists, opens and cancels it.

    Its *cast* is the characters that it `needs`, in the order of its fields. It is the first's.
    """

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    CAN_TURN_SECRET: ClassVar[bool] = False
    """Whether it goes on in secret once it is taken up out of sight of where it began."""
    HOLDS_UP_PLAY: ClassVar[bool] = True
    """Whether a reminder is due when it has waited long. An offer can wait for good."""
    CAN_BE_DROPPED: ClassVar[bool] = True
    """False for one that only mirrors the state of a sheet."""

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

    @property
    def title(self) -> str:
        """What it is about, in its author's words: by default its comment or its goal."""
        notes = personal.held(self, Contains.NOTE).values()
        return str(next(iter(notes), getattr(self, "goal", "")))

    @property
    def title_entry(self) -> int:
        """The entry whose comment is its title, if the history alone has that."""
        return 0

    def audience(self, cast: Sequence[Any]) -> Audience:
        """Return who may know of it and of what comes of it."""
        return secrecy.about(*cast, concealed=self.secret)

    def cancel(self, cast: Sequence[Any]) -> Sequence[Update]:
        """Return the updates that end it without carrying it out."""
        return [Delete(self)]

    def drop(self, cast: Sequence[Any], *, quietly: bool) -> list[Update]:
        """Cancel it for the GM, with an entry to undo. If `quietly`, the table is not told."""
        updates = list(self.cancel(cast))
        if not any(isinstance(one, Record) for one in updates):
            updates.append(Record(Dropped(what=self.label(cast), audience=self.audience(cast))))
        for record in (one for one in updates if quietly and isinstance(one, Record)):
            if not (audience := record.result.audience).private:
                player = cast[0].owner if cast else None
                record.result = record.result.but(audience=audience.only(player))
        return updates

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        """End it when one of its cast dies, in a game that has death."""
        now = change.after
        if now and now.key in self.needs() and getattr(now, "is_dead", False):
            return None
        return super().after_linked_change(change)


class Dropped(Result):
    TAG: ClassVar = "pending.dropped"
    TOPIC: ClassVar = Topic.CAMPAIGN

    what: str

    def summary(self) -> str:
        return f"Dropped by the GM: {self.what}"

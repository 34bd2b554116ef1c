"""Dead characters who have left the campaign, and a player's request to have one back."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar

from rules import names, secrecy
from rules.character import Character
from rules.consequences import Delete, Record, Update
from rules.model import Document, Name, Result, Topic
from rules.pending import Pending
from rules.personal import Contains


class Grave(Document):
    """The name of a player's dead character that has since been deleted, renamed or given up."""

    KIND: ClassVar = "grave"

    name: Name
    player: Annotated[int, Contains.OWNER]


class ReturnRequest(Pending):
    """A new character with a dead one's name, who awaits the GM. The id is their player's."""

    KIND: ClassVar = "return request"

    id: Annotated[int, Contains.OWNER] = 0
    name: Name
    sheet_json: str

    def label(self, cast: Sequence[Any]) -> str:
        return f"{self.name}'s return from the dead"

    def cancel(self, cast: Sequence[Any]) -> list[Update]:
        return [Delete(self), Record(ReturnDropped(name=self.name, audience=secrecy.EVERYONE))]


class ReturnDropped(Result):
    TAG: ClassVar = "sheet.return_dropped"
    TOPIC: ClassVar = Topic.SHEET

    name: str

    def summary(self) -> str:
        return f"{self.name} stays dead"


def left_by(dead: Character[Any], after: Character[Any] | None) -> list[Grave]:
    """Return a grave if this change to a dead character frees their name for a new one."""
    is_freed = after is None or after.hidden or names.key(after.name) != names.key(dead.name)
    return [Grave(name=dead.name, player=dead.owner)] if dead.owner and is_freed else []


def named(name: str, graves: Iterable[Grave]) -> list[Grave]:
    return [grave for grave in graves if names.squash(grave.name) == names.squash(name)]

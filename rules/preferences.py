"""What a person has chosen for themselves. It is no part of play, so undo never sees it."""

from typing import Annotated, Any, ClassVar, Self

from rules.model import Document
from rules.personal import Contains


class Muted(Document):
    """Stored while someone wants no direct messages about a campaign. The id is their user id."""

    KIND: ClassVar = "muted"

    id: Annotated[int, Contains.OWNER] = 0

    @classmethod
    def personal_data(cls, own: Self | None) -> dict[str, Any]:
        return {"direct_messages": own is None}

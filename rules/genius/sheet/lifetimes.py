"""Documents that last for one scene."""

from collections.abc import Iterable
from typing import Any, Self

from rules.campaign import Campaign
from rules.model import Document, DocumentChange, Key


class InScene(Document):
    """Each scene has documents of its own, since threads can be in different scenes at once."""

    chapter: int
    scene: int

    def links(self) -> Iterable[Key]:
        return [*super().links(), Campaign.ALIAS]

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        now = change.after
        if isinstance(now, Campaign) and not now.clock.is_running(self.chapter, self.scene):
            return None
        return super().after_linked_change(change)

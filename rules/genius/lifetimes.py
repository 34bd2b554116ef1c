"""Documents that last only so long: a scene, or a life."""

from collections.abc import Iterable
from typing import Any, Self

from rules.campaign import Campaign
from rules.consequences import Wake
from rules.genius.character.sheet import Genius
from rules.model import Document, Key


class InScene(Document):
    """Each scene has documents of its own, since threads can be in different scenes at once."""

    chapter: int
    scene: int

    def links(self) -> Iterable[Key]:
        return [*super().links(), Campaign.ALIAS]

    def following(self, wake: Wake[Any]) -> Self | None:
        now = wake.after
        if isinstance(now, Campaign) and not now.clock.is_running(self.chapter, self.scene):
            return None
        return super().following(wake)


class Undertaking(Document):
    """Something that a character has begun, or owes. The dead owe nothing."""

    def following(self, wake: Wake[Any]) -> Self | None:
        now = wake.after
        if isinstance(now, Genius) and now.is_dead and now.key in self.needs():
            return None
        return super().following(wake)

"""Documents that last only so long: a scene, or a life."""

from collections.abc import Collection, Iterable
from typing import Any, Self

from rules import secrecy
from rules.campaign import Campaign
from rules.genius.sheet.genius import Genius
from rules.model import Document, DocumentChange, Key
from rules.secrecy import Audience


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


class Undertaking(Document):
    """Something that a character has begun, or owes. The dead owe nothing."""

    @property
    def is_waiting(self) -> bool:
        return True

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        now = change.after
        if isinstance(now, Genius) and now.is_dead and now.key in self.needs():
            return None
        return super().after_linked_change(change)


class Venture(Undertaking):
    """An undertaking with a goal, which is shown openly only where its beginning could be seen."""

    gate: int = 0
    """The channel in whose sight it began."""

    def audience(self, leader: Genius | None, open_channels: Collection[int]) -> Audience:
        audience = secrecy.about(leader)
        return audience if self.gate in open_channels else audience.only()


class Scheme(Venture):
    """A venture that can be kept from the rest of the party."""

    secret: bool = False

    def witnesses(self, genius: Genius) -> Audience:
        return secrecy.about(genius, concealed=self.secret)

    def taken_aside(self, open_channels: Collection[int]) -> Self:
        """Whoever takes it up in private, out of sight of where it began, goes on in secret."""
        return self.but(secret=True) if self.gate and self.gate not in open_channels else self

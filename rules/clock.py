"""A campaign's time: its chapter, day and scene."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rules.frozen import Frozen

Span = Literal["scene", "day", "chapter"]


class Clock(Frozen):
    """Scenes are numbered within their chapter; days run on through the whole campaign."""

    chapter: int = 1
    day: int = 1
    scene: int = 1
    own_scenes: dict[int, int] = {}
    """Channels and threads that are in a scene of their own, until the day or chapter ends."""

    def next(self, span: Span, channel: int, *, here: bool = False) -> "Clock":
        """A new scene for the campaign takes in the channel that it was started from."""
        if span == "chapter":
            return Clock(chapter=self.chapter + 1, day=self.day)
        number = max([self.scene, *self.own_scenes.values()]) + 1
        if span == "day":
            return Clock(chapter=self.chapter, day=self.day + 1, scene=number)
        if here:
            return self.but(own_scenes=self.own_scenes | {channel: number})
        apart = {other: scene for other, scene in self.own_scenes.items() if other != channel}
        return self.but(scene=number, own_scenes=apart)

    def seen_from(self, channels: Iterable[int]) -> "Clock":
        """The time in the first of these channels that has its own scene, else the campaign's."""
        if not self.own_scenes:
            return self
        scene = next(filter(None, map(self.own_scenes.get, channels)), self.scene)
        return Clock(chapter=self.chapter, day=self.day, scene=scene)

    def __str__(self) -> str:
        return f"chapter {self.chapter}, day {self.day}, scene {self.scene}"

    def is_running(self, chapter: int, scene: int) -> bool:
        """Whether that scene is still being played, in any channel."""
        return chapter == self.chapter and scene in (self.scene, *self.own_scenes.values())


class Here(NamedTuple):
    """Where a command was given, and the time there."""

    channel: int
    clock: Clock

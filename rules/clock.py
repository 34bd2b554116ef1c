"""A campaign's time: its chapter, day and scene."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from rules.frozen import Frozen

Span = Literal["scene", "day", "chapter"]
Titles = Mapping[tuple[int, int], str]
"""By chapter and scene. A chapter's own title is that of its scene 0."""


class Clock(Frozen):
    """Scenes are numbered within their chapter; days run on through the whole campaign."""

    chapter: int = 1
    day: int = 1
    scene: int = 1
    own_scenes: dict[int, int] = {}
    """Channels and threads that are in a scene of their own, until the day or chapter ends."""

    def next(self, span: Span, channel: int, *, here: bool = False, days: int = 1) -> "Clock":
        """A new scene for the campaign takes in the channel that it was started from."""
        if span == "chapter":
            return Clock(chapter=self.chapter + 1, day=self.day)
        number = max([self.scene, *self.own_scenes.values()]) + 1
        if span == "day":
            return Clock(chapter=self.chapter, day=self.day + days, scene=number)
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


class Title(Frozen):
    """The title of a running scene, or with scene 0, of the chapter."""

    chapter: int
    scene: int
    text: str
    visible_in: int = 0
    """The channel where it was given, or 0 if everyone can see that."""

    def is_running(self, clock: Clock) -> bool:
        return clock.is_running(self.chapter, self.scene or clock.scene)


def titled(titles: Titles, chapter: int, scene: int = 0) -> str:
    """Return words such as `scene 2 “The Docks”`, or with no scene, the same for the chapter."""
    number = f"scene {scene}" if scene else f"chapter {chapter}"
    return f"{number} “{title}”" if (title := titles.get((chapter, scene))) else number


def heading(titles: Titles, chapter: int, scene: int) -> str:
    return f"{titled(titles, chapter)}, {titled(titles, chapter, scene)}"

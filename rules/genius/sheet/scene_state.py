"""What lasts until the scene ends: documents, and states such as being on, or kitbashed.

A rule just sets such a state. The scene is noted beside the sheet afterwards, as a consequence.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, Self

from rules.campaign import Campaign
from rules.clock import Clock
from rules.consequences import OnLinkedSheets, Record, Update, WithLinks
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor, Item
from rules.genius.sheet.wonder import Wonder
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


def follow(change: DocumentChange[Any], clock: Clock) -> Iterator[Update]:
    before, after = change.before, change.after
    if isinstance(before, Campaign) and after and after.clock != before.clock:
        yield OnLinkedSheets(partial(_end_scenes, after.clock))
    if isinstance(after, Genius):
        in_use = [*(one.id for one in after.sheet.items if one.has_scene_state), *after.fired]
        since = {id_: after.in_use_since.get(id_, clock) for id_ in in_use}
        if since != after.in_use_since:
            yield WithLinks(after.key, partial(_note_scenes, since))


def _note_scenes(since: dict[int, Clock], genius: Genius, _: object) -> Iterator[Update]:
    yield genius.but(in_use_since=since)


def _end_scenes(clock: Clock, genius: Genius) -> Iterator[Update]:
    since = genius.in_use_since.items()
    if over := {id_ for id_, then in since if not clock.is_running(then.chapter, then.scene)}:
        wonders = (one.after_scene() if one.id in over else one for one in genius.sheet.wonders)
        fired = {id_: rounds for id_, rounds in genius.fired.items() if id_ not in over}
        after = genius.but(fired=fired).having(wonders=tuple(wonders))
        ended = [one for one in genius.sheet.items if one.id in over]
        for item in ended:
            if item.kitbashed:
                after = inventory.replace(after, item, None)
        yield after
        for item in ended:
            yield from _announce_end(genius, item)


def _announce_end(genius: Genius, item: Item) -> Iterator[Record]:
    wonder = item if isinstance(item, Wonder) else None
    if item.kitbashed:
        lost = f", with {item.mania} Mania" if isinstance(item, Capacitor) and item.mania else ""
        title, event = "Falls apart", f"{item.name} was only kitbashed, and is gone{lost}"
    elif wonder and wonder.armor and wonder.is_on and wonder.needs_switching_on:
        title = "Switched off"
        event = f"{item.name} no longer protects anyone, until it is used again"
    else:
        return
    concealed = bool(wonder and wonder.concealed)
    yield Record(inventory.happened(genius, title, event, concealed=concealed))

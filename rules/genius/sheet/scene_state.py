"""State that a thing keeps only until the scene ends, such as a wonder being switched on.

A rule just sets it. The scene is noted beside the sheet afterwards, as a consequence.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rules.campaign import Campaign
from rules.clock import Clock
from rules.consequences import OnLinkedSheets, Record, Update, WithLinks
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.model import DocumentChange


def follow(change: DocumentChange[Any], clock: Clock) -> Iterator[Update]:
    before, after = change.before, change.after
    if isinstance(before, Campaign) and after and after.clock != before.clock:
        yield OnLinkedSheets(partial(_end_scenes, after.clock))
    if isinstance(after, Genius):
        in_use = [*(one.id for one in after.sheet.wonders if one.has_scene_state), *after.fired]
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
        yield genius.but(fired=fired).having(wonders=tuple(wonders))
        for one in genius.sheet.wonders:
            if one.id in over and one.armor and one.is_on and one.needs_switching_on:
                event = f"{one.name} no longer protects anyone, until it is used again"
                yield Record(
                    inventory.happened(genius, "Switched off", event, concealed=one.concealed)
                )

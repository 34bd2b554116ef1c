"""The quick foes that a campaign has met, so that the second meeting is just a name."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from rules import names
from rules.consequences import Delete, Update
from rules.errors import UnclearNameError
from rules.genius import limits
from rules.genius.battle.secondary import Side
from rules.genius.stats import OwnStats
from rules.model import Document, Name


class Foe(Document):
    KIND: ClassVar = "foe"

    name: Name
    side: Side = Side.ENEMIES
    stats: OwnStats = OwnStats()
    met: int = 0
    """The latest to have been met has the highest."""


def meet(known: Sequence[Foe], typed: str, side: Side | None, given: Mapping[str, Any]) -> Foe:
    """As they were last time, but for the `OwnStats` that are given now.

    Without an initiative the start of a name is enough. With no figures at all, a name that is
    nearly a known one is taken for a slip.
    """
    name = names.checked(typed)
    foe = next((one for one in known if names.key(one.name) == names.key(name)), None)
    if foe is None and "initiative" not in given:
        if names.matches(name, known, lambda one: one.name):
            foe = names.find(name, known, "foe", lambda one: one.name)
        elif not given and (meant := names.misspelt(name, (one.name for one in known))):
            message = f"Did you mean {meant}? If {name} is new, give their initiative."
            raise UnclearNameError(message, name, [meant])
    foe = foe or Foe(name=name)
    met = max((one.met for one in known), default=0) + 1
    return foe.but(side=side or foe.side, stats=foe.stats.but(**given), met=met)


def remember(known: Sequence[Foe], foe: Foe) -> Iterator[Update]:
    yield foe
    if not foe.id and len(known) >= limits.FOES.most:
        yield Delete(min(known, key=lambda one: one.met))

"""What is kept of an action so that it can be undone, and whether a player may undo it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.campaign import Campaign
from rules.errors import RuleError
from rules.model import Key

Body = str | None
"""A document as stored JSON, or None if it does not exist. Text is cheaper to hold than models."""


class Edit(NamedTuple):
    """What an action did to one document."""

    key: Key
    before: Body
    after: Body


@dataclass(frozen=True)
class Action:
    """All the entries of one command or click."""

    number: int
    last_entry: int
    actor: int | None
    by_gm: bool = False
    threw_dice: bool = False
    reads: frozenset[Key] = frozenset()
    writes: frozenset[Key] = frozenset()
    names: frozenset[Key] = frozenset()
    """The characters whom its entries are about."""
    visible: bool = True
    """Whether the person who is undoing may know of it."""

    @property
    def entries(self) -> range:
        return range(self.number, self.last_entry + 1)

    @property
    def changes_campaign(self) -> bool:
        return any(kind == Campaign.KIND for kind, _ in self.writes)

    def is_undoable_by(self, player: int) -> bool:
        is_theirs = self.actor == player and self.visible and not self.by_gm
        return is_theirs and not self.threw_dice and not self.changes_campaign


def check_own(action: Action, player: int, campaign: Campaign) -> None:
    """Refuse a player's undo of an action that only the GM may undo."""
    if action.threw_dice:
        raise RuleError("That action rolled dice, so only the GM can undo it.")
    if not action.is_undoable_by(player):
        raise campaign.gm_only("undo that")


def all_since(later: Sequence[Action], player: int | None) -> list[Action]:
    """Return the later actions that "Undo all since" takes, or none if it is not allowed."""
    visible = [action for action in later if action.visible]
    return visible if not player or all(one.is_undoable_by(player) for one in visible) else []

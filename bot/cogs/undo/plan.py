"""Finds the action to undo, and feeds the history since then to `rules.undo`."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from functools import partial

from bot.core.table import AnyTable
from bot.store import history, parsing, undo
from rules.entry import Entry
from rules.errors import RuleError
from rules.model import Document, Key
from rules.undo import actions
from rules.undo.actions import Action, Body
from rules.undo.replay import Context, Replay


@dataclass(frozen=True)
class UndoPlan:
    actions: list[Action]
    entries: list[Entry]
    """Of all those actions, as far as the caller may see them."""
    bodies: Mapping[Key, Body]
    old_bodies: Mapping[tuple[int, Key], Body]
    all_since: bool
    others: int
    """How many more actions "Undo all since" would take."""

    @property
    def signature(self) -> int:
        """It changes when another action comes to depend on these."""
        return sum(action.number for action in self.actions)


async def latest(table: AnyTable) -> int:
    number = await undo.latest(table.db, table.campaign.id, None if table.is_gm else table.user)
    if number is None:
        raise RuleError(f"There is nothing {'' if table.is_gm else 'of yours '}left to undo.")
    return number


async def of_entry(table: AnyTable, number: int) -> int:
    entry = await table.require_entry(number)
    if entry.undone:
        raise RuleError(f"#{number} has been undone already.")
    if not table.is_gm and entry.actor != table.user:
        raise RuleError(f"#{number} is not yours, so only the GM can undo it.")
    if (action := await undo.of_entry(table.db, table.campaign.id, number)) is None:
        raise RuleError(f"#{number} is too far back, or is not something that can be undone.")
    return action


async def make(table: AnyTable, number: int, *, all_since: bool = False) -> UndoPlan:
    db, campaign, player = table.db, table.campaign, None if table.is_gm else table.user
    seen = await history.numbers_seen(db, campaign.id, table.viewer, number)
    first, *later = await undo.since(db, campaign.id, number, seen)
    if player:
        actions.check_own(first, player, campaign)
    offered = {action.number for action in actions.all_since(later, player)}
    lenders = await undo.lenders(db, campaign.id) if later else {}
    replay = Replay(Context(table.game, campaign, partial(_load, table), player, lenders))
    async for action, edits in undo.edits(db, campaign.id, [first, *later]):
        for _ in replay.add(action, edits, undo=all_since and action.number in offered):
            await asyncio.sleep(0)
    numbers = [entry for action in replay.undone for entry in action.entries]
    entries = await history.numbered(db, campaign.id, table.viewer, numbers)
    others = len(offered - {action.number for action in replay.undone})
    return UndoPlan(
        replay.undone, list(entries.values()), replay.bodies, replay.old_bodies, all_since, others
    )


async def reverts(
    table: AnyTable, planned: UndoPlan
) -> AsyncIterator[tuple[Document | None, Document | None]]:
    """Yield each document as it is and as it will be, singly: a new day changes every sheet."""
    for key, body in planned.bodies.items():
        restored = _load(table, key, body) if body else None
        yield await table.documents.at(key), restored
        await table.documents.release(key)


def _load(table: AnyTable, key: Key, body: str) -> Document:
    kind, id_ = key
    return parsing.load(table.db.catalogue.document_model(kind, table.game), id_, 0, body)

"""Which actions an undo takes back: the one asked for, and each later one that built on those."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.core.table import AnyTable
from bot.store import history, undo
from bot.store.parsing import load
from bot.store.undo import Action
from rules import character as characters
from rules.campaign import Campaign
from rules.character import Character
from rules.entry import Entry
from rules.errors import RuleError
from rules.model import Document, Key, character_keys


@dataclass(frozen=True)
class UndoPlan:
    actions: list[Action]
    entries: list[Entry]
    """Of all those actions, as far as the caller may see them."""
    old: undo.OldBodies

    @property
    def signature(self) -> int:
        """It changes when another action comes to build on these."""
        return sum(action.number for action in self.actions)


async def latest(table: AnyTable) -> int:
    number = await undo.latest(table.db, table.campaign.id, None if table.is_gm else table.user)
    if number is None:
        raise RuleError(f"There is nothing {'' if table.is_gm else 'of yours '}left to undo.")
    return number


async def of_entry(table: AnyTable, number: int) -> int:
    entry = await history.entry(table.db, table.campaign.id, table.viewer, number)
    if entry is None:
        raise RuleError(f"There is no entry #{number} that you can see.")
    if entry.undone:
        raise RuleError(f"#{number} has been undone already.")
    if not table.is_gm and entry.actor != table.user:
        raise RuleError(f"#{number} is not yours, so only the GM can undo it.")
    if (action := await undo.of_entry(table.db, table.campaign.id, number)) is None:
        raise RuleError(f"#{number} is too far back, or is not something that can be undone.")
    return action


async def make(table: AnyTable, number: int) -> UndoPlan:
    db, campaign = table.db, table.campaign.id
    first, *later = await undo.since(db, campaign, number)
    seen = await history.numbers_seen(db, campaign, table.viewer, number)
    if not table.is_gm:
        _check_own(table, first, seen)
    taken, old, footprint = [], dict[Key, str | None](), _Footprint(table)
    for action in first, *later:
        # A player is not told, even by a refusal, of a secret action that changed nothing here.
        reads = action.reads if not seen.isdisjoint(_entries_of(action)) else set()
        if action is first or footprint.bears(action, reads):
            taken.append(action)
            bodies = await undo.old_bodies(db, campaign, action.number)
            old = {**bodies, **old}
            if later:
                await footprint.add(bodies)
        elif not table.is_gm and (Campaign.KIND, campaign) in action.writes:
            raise _built_on()
        else:
            # A later choice of current character stands.
            old = {key: body for key, body in old.items() if key not in action.writes}
    if not table.is_gm and any(_takes_gm(table, action, seen) for action in taken):
        raise _built_on()
    numbers = [entry for action in taken for entry in _entries_of(action)]
    entries = await history.numbered(db, campaign, table.viewer, numbers)
    return UndoPlan(taken, list(entries.values()), old)


async def reverts(
    table: AnyTable, old: undo.OldBodies
) -> AsyncIterator[tuple[Document | None, Document | None]]:
    """Each document as it is and as it was, one at a time, since a new day changes every sheet."""
    for (kind, id_), body in old.items():
        model = table.db.catalogue.document_model(kind, table.game)
        before = load(model, id_, 0, body) if body else None
        yield await table.documents.get(model, id_), before


class _Footprint:
    """What the actions taken back so far have touched."""

    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self._changed: set[Key] = set()
        """Whatever read or changed one of these has built on them."""
        self._relied_on: set[Key] = set()
        """What would come back refers to these, so whatever changed one must go too."""

    def bears(self, action: Action, reads: set[Key]) -> bool:
        campaign = self._table.campaign.key
        return bool(
            campaign in self._changed
            or self._changed & (reads | action.writes)
            or self._relied_on & action.writes
            or (campaign in action.writes and Campaign.ALIAS in self._relied_on)
        )

    async def add(self, old: undo.OldBodies) -> None:
        async for now, before in reverts(self._table, old):
            either = now or before
            if either is None or either.is_personal():
                continue
            self._changed.add(either.key)
            if before is None:
                continue
            # Later actions never read what had gone, but would have had it been there.
            borne = set(before.affected_characters()) - set(
                now.affected_characters() if now else ()
            )
            dropped = set(before.links()) - set(now.links() if now else ())
            self._changed.update(character_keys(borne), dropped if before.BY_CHANNEL else ())
            self._relied_on |= dropped
            if now is None or now.unique_name() != before.unique_name():
                self._changed.update(await self._namesakes(before))

    async def _namesakes(self, document: Document) -> list[Key]:
        name, documents = document.unique_name(), self._table.documents
        if isinstance(document, Character):
            roster = await documents.roster()
            return character_keys(one.id for one in roster if characters.unique_name(one) == name)
        others = await documents.all(type(document)) if name else []
        return [other.key for other in others if other.unique_name() == name]


def _entries_of(action: Action) -> range:
    return range(action.number, action.last_entry + 1)


def _check_own(table: AnyTable, action: Action, seen: set[int]) -> None:
    if action.threw_dice:
        raise RuleError("That action rolled dice, so only the GM can undo it.")
    if _takes_gm(table, action, seen):
        table.require_gm("undo that")


def _takes_gm(table: AnyTable, action: Action, seen: set[int]) -> bool:
    own = (
        action.actor == table.user and not action.by_gm and not seen.isdisjoint(_entries_of(action))
    )
    return not own or action.threw_dice or table.campaign.key in action.writes


def _built_on() -> RuleError:
    return RuleError("Play has built on that action, so only the GM can undo it.")

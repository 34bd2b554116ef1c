"""Keeping an NPC's name on the board and the name that players know them by the same."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from rules.consequences import Update, WithLinks
from rules.genius.battle import naming
from rules.genius.battle.combatants import Battle, Row
from rules.genius.sheet.genius import Genius
from rules.model import CHARACTER, DocumentChange


def follow(change: DocumentChange[Any]) -> Iterator[Update]:
    """Introduce an NPC who comes into sight or is renamed, and rename one who is introduced."""
    before, after = change.before, change.after
    if isinstance(after, Battle):
        seen = {row.id: row.group_name for row in before.rows if not row.hidden} if before else {}
        for row in after.rows:
            is_new = seen.get(row.id) != row.group_name
            if row.sheet_id and not row.hidden and (is_new or row.true_name):
                yield WithLinks((CHARACTER, row.sheet_id), partial(_introduce, row, is_new))
    if isinstance(after, Genius) and before and after.known_as not in {"", before.known_as}:
        for battle in change.linked_of(Battle):
            yield WithLinks(battle.key, partial(_rename_row, after))


def _introduce(row: Row, is_new: bool, npc: Genius, _: Sequence[Any]) -> Iterator[Update]:
    name = row.name if row.true_name else npc.name
    if npc.hidden and npc.known_as != name and (is_new or not npc.known_as):
        yield npc.but(known_as=name)


def _rename_row(npc: Genius, battle: Battle, _: Sequence[Any]) -> Iterator[Update]:
    for row in battle.rows:
        if row.sheet_id == npc.id and npc.known_as not in {row.name, row.group_name}:
            true_name = "" if npc.known_as == npc.name else npc.name
            yield naming.rename(battle.with_row(row.id, true_name=true_name), [row], npc.known_as)

"""What an undo would change, for the characters that the caller may act for."""

from collections.abc import Iterator, Mapping
from typing import Any

from bot.cogs.undo import plan
from bot.cogs.undo.plan import UndoPlan
from bot.core.table import AnyTable
from rules import differences
from rules.character import Character
from rules.model import Change, Document, character_keys

Changes = list[tuple[str, list[Change]]]
"""For each character or foe, their name and what changes for them."""


async def changes(table: AnyTable, planned: UndoPlan) -> Changes:
    found: dict[int, tuple[str, list[Change]]] = {}
    sheetless: Changes = []
    async for now, before in plan.reverts(table, planned):
        for owner in filter(table.may_act_for, await _concerned(table, now or before)):
            _, own = found.setdefault(owner.id, (owner.name, []))
            own += _of_document(table, owner, now, before)
        if table.is_gm:
            sheetless += _of_the_sheetless(now, before)
    return [(name, own) for name, own in (*found.values(), *sheetless) if own]


async def _concerned(table: AnyTable, document: Document | None) -> list[Character[Any]]:
    """The character that it is or belongs to, or else those whom it affects."""
    if document is None:
        return []
    if isinstance(document, Character):
        return [document]
    keys = document.needs()[:1] or character_keys(document.affected_characters())
    return [one for one in await table.documents.several_at(keys) if isinstance(one, Character)]


def _of_document(
    table: AnyTable, owner: Character[Any], now: Document | None, before: Document | None
) -> Iterator[Change]:
    if isinstance(now, Character) and isinstance(before, Character):
        sheets = (table.game.spelled_out(one.sheet, table.house_rules) for one in (now, before))
        yield from table.game.compare(*sheets)
        yield from _of_figures(table, owner, now, before)
    elif isinstance(now, Character):
        yield Change(label="Sheet", before="in play", after="gone")
    elif isinstance(before, Character):
        yield Change(label="Sheet", before="deleted", after="restored")
    else:
        yield from _of_figures(table, owner, now, before)


def _of_figures(
    table: AnyTable, owner: Character[Any], *versions: Document | None
) -> Iterator[Change]:
    return _differing(*(one.figures(owner, table.clock) if one else {} for one in versions))


def _of_the_sheetless(*versions: Document | None) -> Changes:
    now, before = (one.gm_figures() if one else {} for one in versions)
    return [
        (name, list(_differing(now.get(name, {}), before.get(name, {}))))
        for name in {**now, **before}
    ]


def _differing(
    now: Mapping[str, int | bool | str], before: Mapping[str, int | bool | str]
) -> Iterator[Change]:
    for label, either in {**now, **before}.items():
        # A figure that is absent is nought, no, or none.
        was, then = (figures.get(label, type(either)()) for figures in (now, before))
        if was != then:
            yield Change(label=label, before=differences.shown(was), after=differences.shown(then))

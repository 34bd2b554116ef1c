"""What an undo would change, for the characters that the caller may act for."""

from collections.abc import Iterator
from typing import Any

from bot.cogs.undo import plan
from bot.cogs.undo.plan import Plan
from bot.core.table import Table
from rules import differences
from rules.character import Character
from rules.model import Change, Document


async def changes(table: Table[Any, Any], planned: Plan) -> list[Change]:
    found: list[Change] = []
    async for now, before in plan.reverts(table, planned.old):
        either = now or before
        owner = either if isinstance(either, Character) else await _owner_of(table, either)
        if owner is None or not table.may_act_for(owner):
            continue
        if owner is not either:
            differing = _of_figures(table, owner, now, before)
        elif isinstance(now, Character) and isinstance(before, Character):
            game, rules = table.game, table.house_rules
            sheets = (game.spelled_out(one.sheet, rules) for one in (now, before))
            differing = iter(game.compare(*sheets))
        else:
            states = ("in play", "gone") if now else ("deleted", "restored")
            found.append(Change(label=owner.name, before=states[0], after=states[1]))
            continue
        found += (one.but(label=f"{owner.name}: {one.label}") for one in differing)
    return found


async def _owner_of(table: Table[Any, Any], document: Document | None) -> Character[Any] | None:
    needed = await table.documents.several_at(document.needs()[:1] if document else [])
    return next((one for one in needed if isinstance(one, Character)), None)


def _of_figures(
    table: Table[Any, Any], owner: Character[Any], *versions: Document | None
) -> Iterator[Change]:
    now, before = (one.figures(owner, table.clock) if one else {} for one in versions)
    for label, either in {**now, **before}.items():
        # A figure that is absent is nought, or no.
        was, then = (figures.get(label, type(either)()) for figures in (now, before))
        if was != then:
            yield Change(label=label, before=differences.shown(was), after=differences.shown(then))

"""/undo"""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.undo import cards
from bot.core import boards, places, waiting
from bot.core.answers import Answer
from bot.core.click import Click, StaleError
from bot.core.exchange import update
from bot.core.handlers import control
from bot.core.table import Table
from bot.core.tables import ANY_GAME
from bot.store import history, undo
from bot.store.parsing import load
from bot.store.settling import Settling
from rules.campaign import Campaign
from rules.character import Character
from rules.entry import Entry, Undone
from rules.errors import RuleError
from rules.model import Change, Document
from rules.secrecy import Audience

Revert = tuple[Document | None, Document | None]
"""A document as it is, and as it was. None where it does not exist."""


@dataclass(frozen=True)
class _Plan:
    action: int
    entries: list[Entry]
    old: undo.OldBodies


class UndoCommands(Cog):
    @ANY_GAME.command(write=False, private=True)
    async def undo(self, table: Table[Any, Any]) -> Answer:
        """Take back the latest action: any for a GM, or your own if it threw no dice"""
        plan = await _plan(table)
        changes = await _changes(table, plan)
        return cards.question(plan.action, plan.entries, changes)

    @control(cards.CONFIRM)
    async def confirm(self, interaction: Interaction, click: Click) -> None:
        async with ANY_GAME.as_player(interaction) as table:
            plan = await _plan(table)
            if plan.action != click.id:
                raise StaleError
            restored = []
            async for now, before in _reverts(table, plan):
                if isinstance(before, Character):
                    # There may be hundreds of sheets, and none has a card to reopen.
                    await table.save(before)
                elif before:
                    restored.append(await table.save(before))
                elif now:
                    await table.documents.delete(now)
            # Whole documents have come back, so no rule of the game applies to them anew.
            await Settling(table.documents).run()
            await undo.mark_undone(
                table.db, table.campaign.id, plan.action, plan.entries[-1].number
            )
            public = [entry for entry in plan.entries if not entry.private]
            result = Undone(
                numbers=tuple(entry.number for entry in public or plan.entries),
                summaries=tuple(e.summary for e in public if e.gate == places.gate(interaction)),
                audience=Audience(not public, table.user),
            )
            table.beyond_undo()
            await table.record(result)
            reopened = await waiting.reopened(table, restored)
        # What was out of this channel's sight stays so.
        shown = (card if result.summaries else card.but(private=True) for card in reopened)
        await update(interaction, cards.undone(result), *shown)
        if any(document.BY_CHANNEL for document in restored):
            await boards.refresh(interaction, [table.channel])


async def _plan(table: Table[Any, Any]) -> _Plan:
    db, campaign = table.db, table.campaign.id
    action = await undo.latest(db, campaign, None if table.is_gm else table.user)
    if action is None:
        raise RuleError(f"There is nothing {'' if table.is_gm else 'of yours '}left to undo.")
    old = await undo.old_bodies(db, campaign, action.number)
    entries = await history.of_action(db, campaign, table.viewer, action.number)
    if not table.is_gm:
        if action.threw_dice:
            raise RuleError("Your latest action threw dice, so only the GM can undo it.")
        if action.by_gm or not entries or any(kind == Campaign.KIND for kind, _ in old):
            table.require_gm("undo that")
        if await undo.is_built_on(db, campaign, action.number, old):
            raise RuleError("Play has built on your latest action, so only the GM can undo it.")
    return _Plan(action.number, entries, old)


async def _reverts(table: Table[Any, Any], plan: _Plan) -> AsyncIterator[Revert]:
    """One at a time, since a new day changes every sheet."""
    for (kind, id_), body in plan.old.items():
        model = table.db.catalogue.document_model(kind, table.game)
        before = load(model, id_, 0, body) if body else None
        yield await table.documents.get(model, id_), before


async def _changes(table: Table[Any, Any], plan: _Plan) -> list[Change]:
    """What would happen to the sheets that the caller may see."""
    changes: list[Change] = []
    async for now, before in _reverts(table, plan):
        either = now or before
        if not isinstance(either, Character) or not table.may_act_for(either):
            continue
        if isinstance(now, Character) and isinstance(before, Character):
            differences = table.game.compare(now.sheet, before.sheet)
            changes += (one.but(label=f"{now.name}: {one.label}") for one in differences)
        else:
            states = ("in play", "gone") if now else ("deleted", "restored")
            changes.append(Change(label=either.name, before=states[0], after=states[1]))
    return changes

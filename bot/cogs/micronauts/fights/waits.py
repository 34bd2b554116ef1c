"""What a fight is waiting for."""

from bot.cogs.micronauts.fights import state
from bot.cogs.micronauts.table import MicroTable
from bot.core.waiting import Wait
from rules.micronauts.fights.fight import Fight
from rules.secrecy import EVERYONE


async def next_move(fight: Fight, table: MicroTable) -> list[Wait]:
    arena = await state.load(table.documents, table.house_rules, fight.id)
    if not arena.fight.is_on:
        return []
    wounded = arena.personas(*arena.fight.waiting)
    what = "Grit to spend on wounds" if wounded else f"round {fight.round} to play"
    return [Wait(what, None, EVERYONE, on=wounded, visible_in=table.visibility_of(fight.id))]

"""Ending, delaying and taking turns."""

from discord.ext.commands import Cog

from bot.cogs.genius.battle import board as board_cards
from bot.cogs.genius.battle import state
from bot.cogs.genius.battle.state import OwnCombatant
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.answers import Answer
from bot.core.click import Click, StaleError
from rules import names
from rules.errors import RuleError
from rules.genius.battle import initiative, roster, turns
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Phase


class TurnTaking(Cog):
    @TABLES.command("next")
    async def next_(self, table: GeniusTable) -> Answer:
        """End the current actor's turn (that actor, or the GM), or begin the fight (GM)"""
        return await _next(table, await state.load(table))

    @TABLES.control(board_cards.NEXT)
    async def press_next(self, table: GeniusTable, click: Click) -> Answer:
        return await _next(table, await state.load(table, click))

    @TABLES.control(board_cards.END_TURN)
    async def end_turn(self, table: GeniusTable, click: Click, stamp: str, row: int) -> Answer:
        fight = await state.load_turn(table, stamp)
        if not any(one.id == row and fight.battle.is_up(one) for one in fight.battle.rows):
            raise StaleError
        return await _next(table, fight)

    @TABLES.command()
    async def delay(self, table: GeniusTable) -> Answer:
        """Hold the current actor's turn until they step in, or everyone else has acted"""
        return await _delay(table, await state.load(table))

    @TABLES.control(board_cards.DELAY)
    async def press_delay(self, table: GeniusTable, click: Click) -> Answer:
        return await _delay(table, await state.load(table, click))

    @TABLES.command()
    async def act(self, table: GeniusTable, character: OwnCombatant | None = None) -> Answer:
        """Stop delaying, and act as soon as the current actor has finished

        Args:
            character: Who, if several of yours are delaying
        """
        return await _step_in(table, await state.load(table), character)

    @TABLES.control(board_cards.STEP_IN)
    async def press_step_in(self, table: GeniusTable, click: Click) -> Answer:
        return await _step_in(table, await state.load(table, click), None)


async def _next(table: GeniusTable, fight: Battlefield) -> Answer:
    _require_turn(table, fight)
    follow_up = await state.carry_out(table, turns.finish(fight, table.clock, table.dice))
    return follow_up.after(
        last=None if fight.battle.turn else state.advice_for(table, fight, follow_up.fight)
    )


async def _delay(table: GeniusTable, fight: Battlefield) -> Answer:
    _require_turn(table, fight)
    return (await state.store(table, fight, fight.now(initiative.delay(fight)))).after()


async def _step_in(table: GeniusTable, fight: Battlefield, typed: str | None) -> Answer:
    fighter = fight.find_actor(typed) if typed else _only_delayer(table, fight)
    state.require_control(table, fighter)
    if fighter.row.is_lurking:
        return [board_cards.hidden_turn(fight, fight.members(fighter.row))]
    battle, result = roster.step_in(fight.battle, fighter)
    await table.record(result)
    return (await state.store(table, fight, fight.now(battle))).after()


def _require_turn(table: GeniusTable, fight: Battlefield) -> None:
    if fight.up:
        state.require_control(table, fight.up)
    else:
        table.require_gm("start a turn")


def _only_delayer(table: GeniusTable, fight: Battlefield) -> Fighter:
    own = [
        one
        for one in fight.known
        if one.row.phase is Phase.DELAYING and (table.is_gm or table.user in one.players)
        if fight.group_name(one.row) == one.row.name
    ]
    own = [one for one in own if not one.row.hidden] or own
    if len(own) != 1:
        which = names.listing(one.row.name for one in own)
        raise RuleError(
            f"Say who with /battle act: {which}." if own else "None of yours is delaying."
        )
    return own[0]

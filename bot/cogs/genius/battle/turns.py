"""Ending, delaying and taking turns."""

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.battle import board as board_cards
from bot.cogs.genius.battle import state
from bot.cogs.genius.battle.state import OwnCombatant
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.click import Click
from bot.core.exchange import reply
from bot.core.handlers import command, control
from rules import names
from rules.errors import RuleError
from rules.genius.battle import initiative, turns
from rules.genius.battle.combatants import Battlefield, Fighter, Phase
from rules.genius.battle.roster import Announced


class Turns(Cog):
    @command("next")
    async def next_(self, interaction: Interaction) -> None:
        """End the current actor's turn (that actor, or the GM), or begin the fight (GM)"""
        await _next(interaction, None)

    @control(board_cards.NEXT)
    async def press_next(self, interaction: Interaction, click: Click) -> None:
        await _next(interaction, click)

    @command()
    async def delay(self, interaction: Interaction) -> None:
        """Hold the current actor's turn until they step in, or everyone else has acted"""
        await _delay(interaction, None)

    @control(board_cards.DELAY)
    async def press_delay(self, interaction: Interaction, click: Click) -> None:
        await _delay(interaction, click)

    @command()
    async def act(self, interaction: Interaction, character: OwnCombatant | None = None) -> None:
        """Stop delaying, and act as soon as the current actor has finished

        Args:
            character: Who, if several of yours are delaying
        """
        await _step_in(interaction, None, character)

    @control(board_cards.STEP_IN)
    async def press_step_in(self, interaction: Interaction, click: Click) -> None:
        await _step_in(interaction, click, None)


async def _next(interaction: Interaction, click: Click | None) -> None:
    async with TABLES.as_player(interaction) as table:
        fight = await state.load(table, click)
        _require_the_floor(table, fight)
        outcome = await state.carry_out(table, turns.finish(fight, table.clock, table.dice))
    await outcome.show(interaction)
    if not fight.battle.turn:
        await reply(interaction, state.advice_for(table, outcome.fight))


async def _delay(interaction: Interaction, click: Click | None) -> None:
    async with TABLES.as_player(interaction) as table:
        fight = await state.load(table, click)
        _require_the_floor(table, fight)
        outcome = await state.store(table, fight, fight.now(initiative.delay(fight)))
    await outcome.show(interaction)


async def _step_in(interaction: Interaction, click: Click | None, typed: str | None) -> None:
    async with TABLES.as_player(interaction) as table:
        fight = await state.load(table, click)
        fighter = fight.find(typed) if typed else _only_delayer(table, fight)
        state.require_control(table, fighter)
        battle = initiative.step_in(fight.battle, fighter.row)
        await table.record(Announced(event=f"{fighter.row.name} steps in next"))
        outcome = await state.store(table, fight, fight.now(battle))
    await outcome.show(interaction)


def _require_the_floor(table: GeniusTable, fight: Battlefield) -> None:
    if fight.up:
        state.require_control(table, fight.up)
    else:
        table.require_gm("start a turn")


def _only_delayer(table: GeniusTable, fight: Battlefield) -> Fighter:
    own = [
        one
        for one in fight.fighters
        if one.row.phase is Phase.DELAYING and (table.is_gm or one.owner == table.user)
    ]
    if len(own) != 1:
        which = names.listing(one.row.name for one in own)
        raise RuleError(
            f"Say who with /battle act: {which}." if own else "None of yours is delaying."
        )
    return own[0]

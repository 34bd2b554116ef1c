"""/battle do and /battle surprise"""

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.battle import board, state
from bot.cogs.genius.battle.state import Combatant, OwnCombatant, SideName
from bot.cogs.genius.conditions import menus
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.answers import Answer
from bot.core.click import Click, StaleError
from rules import names
from rules.errors import RuleError
from rules.genius.battle import actions, surprise, turns
from rules.genius.battle.action_types import Action, Intent
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.secondary import Side


class Manoeuvres(Cog):
    @TABLES.command()
    async def do(
        self,
        table: GeniusTable,
        action: Action,
        character: OwnCombatant | None = None,
        target: Combatant | None = None,
        willpower: bool = False,
        modifier: Range[int, -20, 20] = 0,
    ) -> Answer:
        """Dodge, aim, brace, drop, stand or reload, or make a move in a grapple

        Args:
            action: What to do. Dodge, brace and drop can come before your turn
            character: Who does it (default: whoever of yours is up, else your character)
            target: In a grapple with several: whom (default: the one you hold, else the strongest)
            willpower: In a grapple: spend a point for three dice
            modifier: In a grapple: dice to add or take
        """
        fight = await state.load(table)
        intent = Intent(action, fight.find(target) if target else None, willpower, modifier)
        if character:
            return await _do(table, fight, fight.find_actor(character), intent)
        if table.is_gm and fight.up:
            able = _free(fight, fight.members(fight.up.row), action)
        else:
            able = _able(table, fight, action)
        if len(able) > 1:
            which = names.listing(one.row.name for one in able)
            raise RuleError(f"Say who with the character option: {which}.")
        return await _do(table, fight, able[0], intent)

    @TABLES.control(menus.DO)
    async def pick(self, table: GeniusTable, click: Click, stamp: str) -> Answer:
        fight, action = await state.load_turn(table, stamp), Action(click.chosen[0])
        able = _able(table, fight, action)
        if len(able) > 1:
            return menus.who(fight.battle, action, able)
        return await _do(table, fight, able[0], Intent(action))

    @TABLES.control(menus.DO_AS)
    async def pick_who(
        self, table: GeniusTable, click: Click, stamp: str, row: int, action: Action
    ) -> Answer:
        fight = await state.load_turn(table, stamp)
        return await _do(table, fight, state.clicked_row(fight.known, row), Intent(action))

    @TABLES.control(menus.RELOAD)
    async def reload(
        self, table: GeniusTable, click: Click, serial: int, row: int, gun: int
    ) -> Answer:
        fight = await state.load(table)
        actor = state.clicked_row(fight.known, row)
        if fight.battle.serial != serial:
            raise StaleError
        return await _do(table, fight, actor, Intent(Action.RELOAD, gun=gun))

    @TABLES.command(gm=True)
    async def surprise(self, table: GeniusTable, side: SideName) -> Answer:
        """Ambush a side: those who fail Wits + Composure lose the first turn (GM)

        Args:
            side: Those who are ambushed
        """
        before = await state.load(table)
        fight, records = surprise.ambush(before, Side(side), table.dice)
        cards = await table.apply(records)
        advance = turns.after_ambush(before, fight, table.clock, table.dice)
        return (await state.carry_out(table, advance)).after(*cards)


def _able(table: GeniusTable, fight: Battlefield, action: Action) -> list[Fighter]:
    """Whom the caller means: whoever of theirs is up, else their character, else any who can."""
    own = [one for one in fight.known if _is_own(table, one)]
    if (up := fight.up) and _is_own(table, up):
        return _free(fight, fight.members(up.row), action)
    if table.is_gm:
        own = [up, *own] if up else own
    elif len(sheets := [one for one in own if one.row.sheet_id]) == 1:
        return sheets
    if not own:
        raise state.NotInBattleError("You have no character in this battle. Press Join.")
    return _free(fight, own, action)


def _free(fight: Battlefield, fighters: list[Fighter], action: Action) -> list[Fighter]:
    """Return those who can do it. If nobody can, the first, so that the caller is told why."""
    return [one for one in fighters if not actions.obstacle(fight, one, action)] or fighters[:1]


def _is_own(table: GeniusTable, fighter: Fighter) -> bool:
    return table.user in fighter.players or (table.is_gm and fighter.owner is None)


async def _do(table: GeniusTable, fight: Battlefield, actor: Fighter, intent: Intent) -> Answer:
    state.require_control(table, actor)
    done = actions.do(fight, actor, intent, table.dice)
    card = await table.record(done.result, done.fight.battle, *done.fight.changed_since(fight))
    is_spent = done.fight.again(actor).row.action
    return board.with_end_turn(card, fight.battle, actor) if is_spent else card

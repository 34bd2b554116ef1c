"""Attacks, typed or from the board's menu."""

from discord.ext.commands import Cog

from bot.cogs.genius.battle import board as board_cards
from bot.cogs.genius.battle import cards, state
from bot.cogs.genius.battle.state import Combatant, OwnCombatant
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.dice.typed_pools import parsed
from bot.cogs.genius.options import WoundName
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.options import NewName
from bot.core.table import NoCharacterError
from rules.errors import RuleError
from rules.genius.battle import attack
from rules.genius.battle.attack import Blow
from rules.genius.battle.combatants import Battlefield, Fighter
from rules.genius.health.track import Wound


class Attacks(Cog):
    @TABLES.command("attack")
    async def attack_(
        self,
        table: GeniusTable,
        target: Combatant,
        pool: OwnPool | None = None,
        kind: WoundName = "lethal",
        ranged: bool | None = None,
        source: NewName | None = None,
        character: OwnCombatant | None = None,
    ) -> Answer:
        """Attack: Igor takes off Defense and armor, and applies the damage

        Args:
            target: Who is attacked
            pool: Such as 6 or dex+firearms+2 (default for minions and foes: their attack dice)
            kind: The damage it does (default: lethal)
            ranged: It is a firearm, so Defense does not apply (default: if the pool has Firearms)
            source: Such as fire, in case the target is vulnerable to it
            character: Who attacks (default: whoever of yours is up, else your character)
        """
        blow = Blow(
            await parsed(table, pool) if pool else None,
            Wound(kind),
            ranged,
            source or "",
            pool or "",
        )
        fight = await state.load(table)
        attacker = fight.find(character) if character else await _likely_attacker(table, fight)
        return await _strike(table, fight, attacker, fight.find(target), blow)

    @TABLES.control(board_cards.AIM, write=False)
    async def aim(self, table: GeniusTable, click: Click) -> Answer:
        fight = await state.load(table, click)
        attacker, target = _clicked_pair(fight, int(click.chosen[0]))
        state.require_control(table, attacker)
        return cards.attack_form(fight.battle, attacker.row, target.row)

    @TABLES.control(cards.STRIKE)
    async def strike(self, table: GeniusTable, click: Click, target: int) -> Answer:
        typed = click.typed
        ranged, _ = cards.REACH[typed["ranged"]]
        blow = Blow(
            await parsed(table, typed["pool"]),
            Wound(typed["kind"]),
            ranged,
            typed["source"],
            typed["pool"],
        )
        fight = await state.load(table, click)
        pair = _clicked_pair(fight, target)
        return await _strike(table, fight, *pair, blow)


def _clicked_pair(fight: Battlefield, target: int) -> tuple[Fighter, Fighter]:
    if fight.up is None:
        raise StaleError
    return fight.up, next(one for one in fight.fighters if one.row.id == target)


async def _likely_attacker(table: GeniusTable, fight: Battlefield) -> Fighter:
    up = fight.up
    if up and (table.user in up.players or (table.is_gm and up.owner is None)):
        return up
    try:
        own = fight.of_sheet((await table.character()).id)
    except NoCharacterError:
        own = None
    if attacker := own or (up if table.is_gm else None):
        return attacker
    raise RuleError("Say who attacks with the character option, or join with /battle join.")


async def _strike(
    table: GeniusTable, fight: Battlefield, attacker: Fighter, target: Fighter, blow: Blow
) -> list[Card | None]:
    state.require_control(table, attacker)
    battle, sheets, result = attack.resolve(fight, attacker, target, blow, table.dice)
    card = await table.record(result, battle, *sheets)
    typed_a_secret = blow.typed and result.attacker_hidden
    return [table.behind_the_screen(result) if typed_a_secret else None, card]

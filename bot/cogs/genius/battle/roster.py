"""Starting a battle, and who is in its initiative order."""

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.battle import board as board_cards
from bot.cogs.genius.battle import cards, state
from bot.cogs.genius.battle.state import Combatant, SideName
from bot.cogs.genius.belongings.options import ArmorText, WeaponText
from bot.cogs.genius.options import Heads
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import boards
from bot.core.answers import Answer, InPlace
from bot.core.click import Click
from bot.core.exchange import reply
from bot.core.handlers import command
from bot.core.options import NewName, OwnCharacter
from rules import limits
from rules.errors import RuleError
from rules.genius.arms.armor import read_armor
from rules.genius.arms.weapons import read_weapon
from rules.genius.battle import advice, roster
from rules.genius.battle.combatants import Battle
from rules.genius.battle.roster import Announced
from rules.genius.battle.secondary import Side
from rules.genius.battle.stats import OwnStats
from rules.genius.character.sheet import Genius
from rules.genius.limits import MINIONS

AttackDice = Range[int, 0, limits.DICE.most]
Health = Range[int, 1, 50]
Protection = Range[int, 0, 20]
Modifier = Range[int, -20, 40]


def side_for(table: GeniusTable, genius: Genius, asked: SideName | None) -> Side:
    if asked == "enemies":
        table.require_gm("put anyone on the enemies' side")
    return Side(asked or ("enemies" if genius.hidden else "allies"))


class Roster(Cog):
    @command()
    async def start(self, interaction: Interaction) -> None:
        """Start a battle in this channel (GM)"""
        async with TABLES.as_gm(interaction) as table:
            if await table.documents.get(Battle, table.channel):
                raise RuleError("This channel has a battle already. Finish it with /battle end.")
            await table.record(Announced(event="A battle begins"), Battle(id=table.channel))
        await boards.post(interaction)

    @command()
    async def show(self, interaction: Interaction) -> None:
        """Bring the board to the foot of the channel"""
        async with TABLES.as_player(interaction) as table:
            if stranded := await state.stranded(table):
                await table.documents.move_fight(stranded.id, table.channel)
                table.beyond_undo()
                await table.record(Announced(event="The battle moves to this channel"))
            fight = await state.load(table)
        await boards.post(interaction)
        await reply(interaction, state.advice_for(table, fight))

    @TABLES.control(board_cards.DETAILS, write=False, private=True)
    async def details(self, table: GeniusTable, click: Click, page: int = 1) -> Answer:
        fight = await state.load(table)
        tips = list(advice.on(fight)) if table.is_gm else []
        return InPlace(board_cards.details(fight, page, table.user, tips, is_gm=table.is_gm))

    @TABLES.command()
    async def join(
        self,
        table: GeniusTable,
        character: OwnCharacter | None = None,
        side: SideName | None = None,
    ) -> Answer:
        """Roll a character's initiative and join the battle

        Args:
            character: Who (default: your current character)
            side: For a GM: their side (default: allies, or enemies for the GM's characters)
        """
        return await _join(table, character, side)

    @TABLES.control(board_cards.JOIN)
    async def press_join(self, table: GeniusTable, click: Click) -> Answer:
        return await _join(table, None, None)

    # Private, because Discord shows everyone the options behind a public answer.
    @TABLES.command(gm=True, private=True)
    async def add(
        self,
        table: GeniusTable,
        name: NewName,
        initiative: Modifier,
        side: SideName = "enemies",
        health: Health | None = None,
        defense: Protection | None = None,
        armor: ArmorText | None = None,
        count: Heads = 1,
        attack: AttackDice | None = None,
        weapon: WeaponText | None = None,
    ) -> Answer:
        """Add a quick foe, or several as one row (GM)

        Args:
            name: What they are called
            initiative: Their initiative modifier
            side: Whose side they are on (default: enemies)
            health: Each one's Health (default: a minion's)
            defense: Their Defense (default: a minion's)
            armor: Such as 2, 1/2 or flak jacket
            count: How many
            attack: Their usual attack pool
            weapon: Such as knife or 3L firearms. Its dice add to attack
        """
        own = OwnStats(
            attack=attack,
            health=health,
            defense=defense,
            initiative=initiative,
            armor=read_armor(armor) if armor else None,
            weapon=read_weapon(weapon) if weapon else None,
        )
        fight = await state.load(table)
        battle, result = roster.add_foes(fight, name, Side(side), count, own, table.dice)
        await table.record(result)
        outcome = await state.store(table, fight, fight.now(battle))
        return outcome.after(table.own_card(result), state.advice_for(table, outcome.fight))

    @TABLES.command("set", gm=True)
    async def set_(
        self,
        table: GeniusTable,
        target: Combatant,
        score: Range[int, -20, 99] | None = None,
        count: Range[int, 0, MINIONS.most] | None = None,
    ) -> Answer:
        """Set an initiative score, or a number of quick foes, by hand (GM)

        Args:
            target: Whose
            score: Their place in the order
            count: How many of them are standing
        """
        fight = await state.load(table)
        row = fight.find(target).row
        battle, result = roster.overrule(fight.battle, row, score, count, table.dice)
        await table.record(result)
        outcome = await state.store(table, fight, fight.now(battle))
        return outcome.after(cards.announced(result))

    @TABLES.command(gm=True)
    async def remove(self, table: GeniusTable, target: Combatant) -> Answer:
        """Take someone out of the initiative order (GM)

        Args:
            target: Who
        """
        fight = await state.load(table)
        battle, result = roster.remove(fight.battle, fight.find(target).row)
        await table.record(result)
        outcome = await state.store(table, fight, fight.now(battle))
        return outcome.after(cards.announced(result))


async def _join(table: GeniusTable, character: str | None, side: SideName | None) -> Answer:
    fight, genius = await state.load(table), await table.actor(character)
    battle, result = roster.join(fight, genius, side_for(table, genius, side), table.dice)
    card = await table.record(result)
    outcome = await state.store(table, fight, fight.now(battle, genius))
    return outcome.after(card)

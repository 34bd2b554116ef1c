"""Starting and showing a battle, and the GM's changes to its initiative order."""

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.battle import board as board_cards
from bot.cogs.genius.battle import encounters, state
from bot.cogs.genius.battle.arrivals import Health
from bot.cogs.genius.battle.encounters import EncounterName
from bot.cogs.genius.battle.state import Combatant, SideName
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import boards
from bot.core.answers import Answer, InPlace
from bot.core.click import Click
from bot.core.exchange import reply
from bot.core.options import NewName
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius.battle import overruling, roster
from rules.genius.battle.combatants import Battle
from rules.genius.battle.roster import Announced
from rules.genius.battle.secondary import Side
from rules.genius.limits import MINIONS


class Roster(Cog):
    @TABLES.command(gm=True)
    async def start(self, table: GeniusTable, encounter: EncounterName | None = None) -> Answer:
        """Start a battle in this channel (GM)

        Args:
            encounter: A prepared encounter to put on the table
        """
        if encounter:
            return await encounters.start(table, await encounters.find(table, encounter))
        if await table.documents.get(Battle, table.channel):
            raise RuleError("This channel has a battle already. Finish it with /battle end.")
        await table.apply([roster.begin(table.channel)])
        return boards.post

    @TABLES.command()
    async def show(self, table: GeniusTable, encounter: EncounterName | None = None) -> Answer:
        """Repost the board at the bottom of the channel

        Args:
            encounter: For a GM: a prepared encounter to look over or change instead
        """
        if encounter:
            return await encounters.card(table, await encounters.find(table, encounter))
        if stranded := await state.stranded(table):
            await table.documents.move_fight(stranded[0].id, table.channel)
            table.beyond_undo()
            await table.apply([Record(Announced(event="The battle moves to this channel"))])
        fight = await state.load(table)

        async def post(interaction: Interaction) -> None:
            await boards.post(interaction)
            await reply(interaction, board_cards.hidden_turn(fight, fight.lurking))

        return post

    @TABLES.control(board_cards.DETAILS, write=False, private=True)
    async def details(self, table: GeniusTable, click: Click, page: int = 1) -> Answer:
        return InPlace(board_cards.details(await state.load(table), page, table.user))

    @TABLES.command("set", gm=True)
    async def set_(
        self,
        table: GeniusTable,
        target: Combatant,
        score: Range[int, -20, 99] | None = None,
        count: Range[int, 0, MINIONS.most] | None = None,
        hidden: bool | None = None,
        alias: NewName | None = None,
        name: NewName | None = None,
        health: Health | None = None,
        side: SideName | None = None,
    ) -> Answer:
        """Change, hide or reveal someone in the battle (GM)

        Args:
            target: Who
            score: Their initiative score
            count: How many of them are standing
            hidden: False reveals them
            alias: The only name that players see, or none
            name: A foe's new name
            health: Each one's Health
            side: Their side
        """
        fight, new_side = await state.load(table), Side(side) if side else None
        to = overruling.RowChanges(score, count, hidden, alias, name, health, new_side)
        overruled = overruling.overrule(fight, fight.find(target), to, table.dice)
        return await state.record(table, fight, *overruled)

    @TABLES.command(gm=True)
    async def remove(self, table: GeniusTable, target: Combatant) -> Answer:
        """Take someone out of the initiative order (GM)

        Args:
            target: Who: a row, a list, or a whole group, as in all Thug
        """
        before = fight = await state.load(table)
        outcomes = []
        for fighter in before.find_rows(target):
            battle, result = roster.remove(fight.battle, fight.again(fighter))
            fight = fight.now(battle)
            outcomes.append(await table.record(result))
        return (await state.store(table, before, fight)).after(*outcomes)

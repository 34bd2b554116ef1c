"""/micro battle, duel, round, show and end"""

from discord import Interaction
from discord.ext.commands import GroupCog

from bot.cogs.micronauts.fights import board, cards, controls, state
from bot.cogs.micronauts.fights.help import RULES, USAGE
from bot.cogs.micronauts.table import TABLES, Bonus, MicroTable, TypedPool, bonus_dice, players
from bot.cogs.micronauts.threat import simulating
from bot.core import boards
from bot.core.answers import Answer
from bot.core.options import OwnCharacter
from bot.core.plugin import Feature
from bot.core.waiting import Wait
from rules.micronauts.fights import extras, orders, overrule
from rules.micronauts.fights.fight import Fight
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.threat import matchups
from rules.secrecy import EVERYONE


class FightCommands(GroupCog):
    @TABLES.command(gm=True)
    async def battle(self, table: MicroTable, enemies: TypedPool, bonus: Bonus = "none") -> Answer:
        """Start a basic battle against extras (GM)

        Args:
            enemies: One die for each extra, such as 8d6+2d8 or 16d6 dog soldiers
            bonus: Which of Fate and Calling the players may add (default: none)
        """
        return await start_battle(table, enemies, bonus)

    @TABLES.command(gm=True)
    async def duel(
        self,
        table: MicroTable,
        hero: OwnCharacter,
        villain: OwnCharacter,
        bonus: Bonus = "none",
        immunity: bool = False,
    ) -> Answer:
        """Start a duel, alone or beside a battle (GM)

        Args:
            hero: The player's persona, who leads
            villain: Their opponent: one of the GM's personas, or another player's
            bonus: Which of Fate and Calling the duellists may add (default: none)
            immunity: Nobody may interfere
        """
        pair = await table.character(hero), await table.character(villain)
        return await start_duel(table, *pair, bonus, immune=immunity)

    @TABLES.command("round", gm=True)
    async def round_(self, table: MicroTable) -> Answer:
        """Roll a round of the battle and of every duel here (GM)"""
        return await controls.play_round(table, await state.require_fight(table))

    @TABLES.command()
    async def show(self, table: MicroTable) -> Answer:
        """Repost the board at the bottom of the channel"""
        if stranded := await state.stranded(table):
            await table.documents.move_fight(stranded.fight.id, table.channel)
            table.beyond_undo()
            await table.record(orders.MOVED)
        await state.require_fight(table)
        return boards.post

    @TABLES.command(gm=True, write=False, private=True)
    async def end(self, table: MicroTable, duellist: OwnCharacter | None = None) -> Answer:
        """End the fighting here, or one duel (GM)

        Args:
            duellist: End only this persona's duel, in whichever channel it is
        """
        if duellist is None:
            whole = await state.stranded(table) or await state.require_fight(table)
            return board.confirm_end(whole, None)
        persona = await table.character(duellist)
        arena = await state.of_persona(table, persona)
        return board.confirm_end(arena, overrule.duel_to_end(arena, persona.id))


async def start_battle(table: MicroTable, enemies: str, bonus: Bonus = "none") -> Answer:
    arena = orders.start_battle(await state.here(table), extras.read(enemies), bonus_dice(bonus))
    await table.apply(arena.updates)
    planned = matchups.outweighed(arena, await players(table))

    async def post_and_warn(interaction: Interaction) -> None:
        await boards.post(interaction)
        if planned:
            await simulating.warn_if_hopeless(interaction, planned)

    return post_and_warn


async def start_duel(
    table: MicroTable, hero: Persona, rival: Persona, bonus: Bonus = "none", *, immune: bool = False
) -> Answer:
    for persona in hero, rival:
        await state.require_here(table, persona)
    arena = await state.here(table)
    arena = orders.start_duel(arena, hero, rival, bonus_dice(bonus), immune=immune)
    await table.apply(arena.updates)
    return boards.post


async def next_move(fight: Fight, table: MicroTable) -> list[Wait]:
    arena = await state.load(table.documents, table.house_rules, fight.id)
    if not arena.fight.is_on:
        return []
    wounded = arena.personas(*arena.fight.waiting)
    what = "Grit to spend on wounds" if wounded else f"round {fight.round} to play"
    return [Wait(what, None, EVERYONE, on=wounded, visible_in=table.visibility_of(fight.id))]


FEATURE = Feature(
    cogs=[controls.BoardControls],
    documents=[Fight],
    cards=[
        cards.battle_round,
        cards.duel_round,
        cards.grit_chosen,
        cards.ended,
        cards.declared,
        cards.overruled,
    ],
    waits=[next_move],
    rules=RULES,
    usage=USAGE,
)

"""The secondary battle: its sides, its ticks by hand, and minions crossing the line."""

from collections.abc import Iterable
from typing import Literal

from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import Cog

from bot.cogs.genius.battle import board as board_cards
from bot.cogs.genius.battle import encounters, state
from bot.cogs.genius.battle.arrivals import (
    AttackDice,
    Health,
    InitiativeModifier,
    Protection,
    side_for,
)
from bot.cogs.genius.battle.encounters import EncounterName
from bot.cogs.genius.battle.state import FollowUp, SideName
from bot.cogs.genius.beholden.accounts import ledger_of
from bot.cogs.genius.belongings.options import ArmorText
from bot.cogs.genius.options import Heads
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import suggest
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.options import NewName, OwnCharacter
from rules import names
from rules.genius.arms.armor import read_armor
from rules.genius.battle import automata, roster, turns
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle
from rules.genius.battle.secondary import Minions, Side
from rules.genius.sheet.genius import Genius
from rules.genius.stats import OwnStats
from rules.model import Result


async def _minion_names(table: GeniusTable, _: Namespace) -> Iterable[str]:
    return (group.name for group in (await state.load(table)).battle.secondary.groups)


async def _troop_names(table: GeniusTable, given: Namespace) -> Iterable[str]:
    genius = await table.character(given.character)
    return (group.name for group in automata.troops(genius, orphans=table.is_gm))


TroopName = Transform[str, suggest.from_table(_troop_names, TABLES)]
MinionName = Transform[str, suggest.from_table(_minion_names, TABLES)]


class MinionOrders(Cog):
    @TABLES.command(gm=True)
    async def minions(
        self,
        table: GeniusTable,
        side: SideName,
        name: NewName,
        count: Heads,
        prowess: Range[int, 0, 10],
        attack: AttackDice | None = None,
        health: Health | None = None,
        defense: Protection | None = None,
        armor: ArmorText | None = None,
        initiative: InitiativeModifier | None = None,
        encounter: EncounterName | None = None,
    ) -> Answer:
        """Add minions to a side of the secondary battle (GM)

        Args:
            side: Whose side they are on
            name: What they are. An existing group's name reinforces it
            count: How many
            prowess: Their Prowess, or an automaton's rank
            attack: Their attack dice in the main battle (default: by Prowess)
            health: Each one's Health there
            defense: Their Defense there
            armor: Their armor there
            initiative: Their initiative modifier there (default: by Prowess)
            encounter: Put them in this prepared encounter, not in a battle
        """
        own = OwnStats(
            attack=attack,
            health=health,
            defense=defense,
            initiative=initiative,
            armor=read_armor(armor) if armor else None,
        )
        new = Minions(
            name=names.checked(name), side=Side(side), prowess=prowess, line=count, stats=own
        )
        if encounter:
            prepared = await encounters.find_or_new(table, encounter)
            return await encounters.save(table, prepared.with_minions(new))
        fight = await state.load(table)
        follow_up, card = await _apply(table, fight, *roster.muster(fight.battle, new))
        # Discord shows everyone the options behind a public answer.
        return follow_up.after(card.but(private=own != OwnStats()))

    @TABLES.command()
    async def bring(
        self,
        table: GeniusTable,
        group: TroopName | None = None,
        count: Heads | None = None,
        main: bool = False,
        side: SideName | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Bring a character's beholden or fighting automata to the battle

        Args:
            group: Which group, if there are several
            count: How many of them (default: all)
            main: They join the main battle, not the secondary one
            side: For a GM: their side (default: allies, or enemies for the GM's characters)
        """
        fight, genius = await state.load(table), await table.character(character)
        return await _bring(table, fight, genius, group, count, side, main=main)

    @TABLES.control(board_cards.BRING)
    async def press_bring(
        self, table: GeniusTable, click: Click, troop: int | None = None
    ) -> Answer:
        fight, genius = await state.load(table), await table.character()
        if troop is None and len(troops := automata.troops(genius)) > 1:
            return board_cards.which_troop(troops)
        chosen = automata.get_troop(genius, troop)
        if troop and not chosen:
            raise StaleError
        return await _bring(table, fight, genius, chosen.name if chosen else None)

    @TABLES.command(gm=True)
    async def tick(self, table: GeniusTable) -> Answer:
        """Roll the minions' battle by hand, when the main battle is run elsewhere (GM)"""
        return await _tick(table, None)

    @TABLES.control(board_cards.TICK, gm=True)
    async def press_tick(self, table: GeniusTable, click: Click) -> Answer:
        return await _tick(table, click)

    @TABLES.command("return", gm=True)
    async def return_(
        self, table: GeniusTable, minions: MinionName, count: Heads | None = None
    ) -> Answer:
        """Send minions from the main battle back to hold the line (GM)

        Args:
            minions: Which group
            count: How many (default: all that are in the main battle)
        """
        fight = await state.load(table)
        group = fight.battle.secondary.find(minions)
        sent = roster.send_back(fight.battle, group, count or group.through)
        follow_up, card = await _apply(table, fight, *sent)
        return follow_up.after(card)

    @TABLES.control(board_cards.CLEAR_LINE, gm=True)
    async def clear_line(
        self, table: GeniusTable, click: Click, choice: Literal["join", "withdraw"]
    ) -> Answer:
        fight = await state.load(table, click)
        cleared = roster.clear_line(fight, table.dice, join=choice == "join")
        follow_up, card = await _apply(table, fight, *cleared)
        return follow_up.after(card)


async def _bring(
    table: GeniusTable,
    fight: Battlefield,
    genius: Genius,
    group: str | None,
    count: int | None = None,
    side: SideName | None = None,
    *,
    main: bool = False,
) -> Answer:
    fight = fight.now(fight.battle, genius)
    troop = automata.find_troop(genius, group, await ledger_of(table, genius), by_gm=table.is_gm)
    new = roster.beholden_as_minions(
        fight.battle.secondary, genius, troop, side_for(table, genius, side), count, fight.rules
    )
    brought = roster.bring(fight, new, table.dice, main=main)
    follow_up, card = await _apply(table, fight, *brought)
    advice = state.advice_for(table, fight, follow_up.fight)
    return follow_up.after(card.but(private=genius.hidden), advice)


async def _tick(table: GeniusTable, click: Click | None) -> Answer:
    advance, tick = turns.tick_by_hand(await state.load(table, click), table.clock, table.dice)
    await table.record(tick)
    follow_up = await state.carry_out(table, advance)
    return follow_up.after(_card(table, tick, follow_up))


async def _apply(
    table: GeniusTable, fight: Battlefield, after: Battle, result: Result
) -> tuple[FollowUp, Card]:
    await table.record(result)
    follow_up = await state.store(table, fight, fight.now(after))
    return follow_up, _card(table, result, follow_up)


def _card(table: GeniusTable, result: Result, follow_up: FollowUp) -> Card:
    return board_cards.with_line_choices(table.plugins.card_for(result), follow_up.fight.battle)

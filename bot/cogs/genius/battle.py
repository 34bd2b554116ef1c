"""/battle"""

from collections.abc import Iterable
from typing import Literal

from discord import Interaction
from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import GroupCog

from bot.cards.card import Card, card_for
from bot.cards.genius import battle as cards
from bot.cogs.genius.beholden import Heads
from bot.cogs.genius.common import TABLES, GeniusTable, GroupName
from bot.cogs.options import NewName, OwnCharacter
from bot.flow import suggest
from bot.flow.click import Click
from bot.flow.exchange import reply, update
from bot.flow.handlers import command, control
from rules import names
from rules.errors import RuleError
from rules.genius import battle as battles
from rules.genius import beholden, secondary
from rules.genius.battle import Battle, Began, Ended
from rules.genius.secondary import Minions, Secondary, Side
from rules.model import Result

SideName = Literal["allies", "enemies"]


async def _minion_names(table: GeniusTable, _: Namespace) -> Iterable[str]:
    return (group.name for group in (await _battle(table)).secondary.groups)


MinionName = Transform[str, suggest.from_table(_minion_names, TABLES)]


class BattleCommands(GroupCog, name="battle", description="This channel's battle"):
    @command()
    async def start(self, interaction: Interaction) -> None:
        """Start a battle in this channel (GM)"""
        async with TABLES.as_gm(interaction) as table:
            if await table.documents.get(Battle, table.channel):
                raise RuleError("This channel has a battle already. Finish it with /battle end.")
            battle = await table.save(Battle(id=table.channel))
            await table.record(Began())
        await reply(interaction, cards.board(battle))

    @command()
    async def show(self, interaction: Interaction) -> None:
        """Post the battle's board"""
        async with TABLES.as_player(interaction, write=False) as table:
            battle = await _battle(table)
        await reply(interaction, cards.board(battle))

    @command()
    async def minions(
        self,
        interaction: Interaction,
        side: SideName,
        name: NewName,
        count: Heads,
        prowess: Range[int, 0, 10],
    ) -> None:
        """Add minions to a side of the secondary battle (GM)

        Args:
            side: Whose side they are on
            name: What they are
            count: How many
            prowess: Their Prowess, or an automaton's rank
        """
        new = Minions(name=names.checked(name), side=Side(side), prowess=prowess, line=count)
        async with TABLES.as_gm(interaction) as table:
            battle = await _battle(table)
            card = await _apply(table, battle, *secondary.muster(battle.secondary, new))
        await reply(interaction, card)

    @command()
    async def bring(
        self,
        interaction: Interaction,
        group: GroupName | None = None,
        count: Heads | None = None,
        side: SideName | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Bring a character's beholden to the secondary battle

        Args:
            group: Which, if there are several
            count: How many of them (default: all)
            side: For a GM: their side (default: allies, or enemies for the GM's characters)
            character: Whose (default: your current character)
        """
        async with TABLES.as_player(interaction) as table:
            battle, genius = await _battle(table), await table.character(character)
            if side == "enemies":
                table.require_gm("bring minions for the enemy")
            new = battles.beholden_as_minions(
                battle.secondary,
                genius,
                beholden.find(genius, group),
                Side(side or ("enemies" if genius.hidden else "allies")),
                count,
                table.house_rules,
            )
            card = await _apply(table, battle, *secondary.muster(battle.secondary, new))
        await reply(interaction, card)

    @command()
    async def tick(self, interaction: Interaction) -> None:
        """Roll one round of the minions' battle (GM)"""
        async with TABLES.as_gm(interaction) as table:
            card = await _tick(table, await _battle(table))
        await reply(interaction, card)

    @control(cards.TICK)
    async def press_tick(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            card = await _tick(table, await table.clicked(Battle, click))
        await reply(interaction, card)

    @command("return")
    async def return_(
        self, interaction: Interaction, minions: MinionName, count: Heads | None = None
    ) -> None:
        """Send minions from the main battle back to hold the line (GM)

        Args:
            minions: Which group
            count: How many (default: all that pushed through)
        """
        async with TABLES.as_gm(interaction) as table:
            battle = await _battle(table)
            group = battle.secondary.find(minions)
            moved = secondary.send_back(battle.secondary, group, count or group.through)
            card = await _apply(table, battle, *moved)
        await reply(interaction, card)

    @control(cards.CLEAR_LINE)
    async def clear_line(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            battle = await table.clicked(Battle, click)
            moved = secondary.clear_line(battle.secondary, join=click.argument == "join")
            card = await _apply(table, battle, *moved)
        await reply(interaction, card)

    @command(private=True)
    async def end(self, interaction: Interaction) -> None:
        """End the battle (GM)"""
        async with TABLES.as_gm(interaction, write=False) as table:
            battle = await _battle(table)
        await reply(interaction, cards.confirm_end(battle))

    @control(cards.END)
    async def confirm_end(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_gm(interaction) as table:
            battle = await table.clicked(Battle, click)
            await table.documents.delete(battle)
            result = Ended(secondary=battle.secondary)
            await table.record(result)
        await update(interaction, cards.ended(result))


async def _battle(table: GeniusTable) -> Battle:
    battle = await table.documents.get(Battle, table.channel)
    if battle is None:
        raise RuleError("There is no battle in this channel. The GM starts one with /battle start.")
    return battle


async def _tick(table: GeniusTable, battle: Battle) -> Card:
    return await _apply(
        table, battle, *secondary.tick(battle.secondary, table.house_rules, table.dice)
    )


async def _apply(table: GeniusTable, battle: Battle, after: Secondary, result: Result) -> Card:
    battle = await table.save(battle.but(secondary=after))
    await table.record(result)
    return cards.with_next_steps(card_for(result), battle)

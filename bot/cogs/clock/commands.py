"""/next"""

from functools import partial
from typing import Any

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.cogs.clock import cards
from bot.cogs.party.commands import left_over
from bot.cogs.sheets.changes import rework_all
from bot.core import places
from bot.core.cards.card import Card
from bot.core.client import Igor
from bot.core.exchange import reply
from bot.core.handlers import command
from bot.core.table import Table
from bot.core.tables import ANY_GAME
from bot.store import history
from bot.store.history import Viewer
from rules import limits
from rules.campaign import Span, TimePassed
from rules.character import Character

RECAP_LINES = 8


class ClockCommands(GroupCog, name="next", description="Move the campaign's clock on (GM)"):
    @command()
    async def scene(self, interaction: Interaction, here: bool = False) -> None:
        """Start a new scene (GM)

        Args:
            here: Only for this channel or thread, which then keeps a scene of its own
        """
        await _advance(interaction, "scene", here=here)

    @command()
    async def day(
        self, interaction: Interaction, count: Range[int, 1, limits.DAYS.most] = 1
    ) -> None:
        """Start a new day, which brings back some Mania (GM)

        Args:
            count: How many days pass (default: 1)
        """
        await _advance(interaction, "day", count=count)

    @command()
    async def chapter(self, interaction: Interaction) -> None:
        """Start a new chapter, which resets dirty work's uses and penalties (GM)"""
        await _advance(interaction, "chapter")


async def _advance(
    interaction: Interaction, span: Span, *, here: bool = False, count: int = 1
) -> None:
    async with ANY_GAME.as_gm(interaction) as table:
        clock = table.campaign.clock
        for _ in range(count):
            clock = clock.next(span, table.channel, here=here)
        await table.save(table.campaign.but(clock=clock))
        overnight = await rework_all(table, partial(_after, table, count)) if span == "day" else ()
        result = TimePassed(span=span, clock=table.clock, here=here, count=count, effects=overnight)
        await table.record(result)
        new_day = table.plugin.new_day
        offers = await new_day(table, count) if new_day and span == "day" else []
        left = await left_over(table) if span == "chapter" else None
    recap = await _recap(interaction, table) if span == "chapter" else None
    await reply(interaction, cards.time_passed(result), recap, *offers, left)


def _after(table: Table[Any, Any], days: int, character: Character[Any]) -> Character[Any]:
    for _ in range(days):
        before, character = character, table.game.new_day(character, table.house_rules)
        if character == before:
            break
    return character


async def _recap(interaction: Interaction, table: Table[Any, Any]) -> Card | None:
    """It is posted, so it holds only what everyone who can see this channel could see anyway."""
    guild, chapter = interaction.guild, table.campaign.clock.chapter - 1
    if guild is None:
        return None
    channels = places.open_channels(interaction)
    notable = [tag for tag, model in table.plugins.catalogue.results.items() if model.NOTABLE]
    async with Igor.of(interaction).store.reader(guild.id) as db:
        found = await history.recap(
            db, table.campaign.id, Viewer.anyone(channels), chapter, notable, RECAP_LINES
        )
    return cards.recap(chapter, *found)

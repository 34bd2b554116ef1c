"""The sheet's buttons, which move Mania, Willpower and wounds a point at a time."""

from typing import cast

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.character import cards
from bot.cogs.genius.health import commands as health
from bot.cogs.genius.points.commands import move
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.sheets import changes
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.exchange import update
from bot.core.handlers import control
from rules.genius.character.sheet import Genius
from rules.genius.health import injury
from rules.genius.health.track import Wound
from rules.genius.points import points
from rules.genius.points.points import Points


class SheetButtons(Cog):
    @control(cards.STEP)
    async def step(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            shown = await _step(
                table, await table.clicked_character(click), *click.argument.split()
            )
            sheet = await changes.sheet_card(table, click.id)
        await update(interaction, sheet, *shown)


async def _step(table: GeniusTable, genius: Genius, verb: str, what: str = "") -> list[Card]:
    """Each does just what its command would."""
    if verb == "heal":
        return [await health.mend(table, genius, 1, None, None)]
    if verb == "wound":
        return await table.apply([injury.wound(genius, 1, Wound(what), "", table.dice)])
    rule = points.spend if verb == "spend" else points.gain
    return [await move(table, genius, rule, cast(Points, what), 1, "")]

"""The sheet's buttons, which move Mania, Willpower and wounds a point at a time."""

from discord.ext.commands import Cog

from bot.cogs.genius.character import cards
from bot.cogs.genius.health import commands as health
from bot.cogs.genius.points.commands import move
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.sheets import changes
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from rules.genius.character.sheet import Genius
from rules.genius.health import injury
from rules.genius.health.track import Wound
from rules.genius.points import points
from rules.genius.points.points import Points


class SheetButtons(Cog):
    @TABLES.control(cards.STEP)
    async def step(
        self, table: GeniusTable, click: Click, verb: str, what: Wound | Points | None = None
    ) -> Answer:
        shown = await _step(table, await table.clicked_character(click), verb, what)
        sheet = await changes.sheet_card(table, click.id)
        return InPlace(sheet, *shown)


async def _step(
    table: GeniusTable, genius: Genius, verb: str, what: Wound | Points | None
) -> list[Card]:
    """Each does just what its command would."""
    if what is None:
        return [await health.mend(table, genius, 1, None, None)]
    if isinstance(what, Wound):
        return await table.apply([injury.wound(genius, 1, what, "", table.dice)])
    rule = points.spend if verb == "spend" else points.gain
    return [await move(table, genius, rule, what, 1, "")]

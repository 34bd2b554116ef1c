"""/wonder: one cog, mixed from a module for each part of a wonder's life."""

from discord.ext.commands import GroupCog

from bot.cogs.genius.surgery.commands import Surgery
from bot.cogs.genius.wonders.handling import WonderHandling
from bot.cogs.genius.wonders.orphans import Orphaning
from bot.cogs.genius.wonders.own_controls import WonderCardControls
from bot.cogs.genius.wonders.stock import Stock
from bot.cogs.genius.workshop.builder import Builder
from bot.cogs.genius.workshop.designer import Designer


class WonderCommands(
    Orphaning,
    Surgery,
    WonderHandling,
    WonderCardControls,
    Builder,
    Designer,
    Stock,
    GroupCog,
    name="wonder",
    description="Design, build, use and install wonders",
):
    pass

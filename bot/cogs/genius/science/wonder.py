"""/wonder: one cog, mixed from a module for each part of a wonder's life."""

from discord.ext.commands import GroupCog

from bot.cogs.genius.science.handling import WonderHandling
from bot.cogs.genius.science.orphans import Orphaning
from bot.cogs.genius.science.surgery import Surgery
from bot.cogs.genius.science.workshop import Workshop


class WonderCommands(
    Orphaning,
    Surgery,
    WonderHandling,
    Workshop,
    GroupCog,
    name="wonder",
    description="Build, use and install wonders",
):
    pass

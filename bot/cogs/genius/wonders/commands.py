"""/wonder: one cog, mixed from a module for each part of a wonder's life."""

from discord.ext.commands import GroupCog

from bot.cogs.genius.surgery.commands import Surgery
from bot.cogs.genius.wonders.handling import WonderHandling
from bot.cogs.genius.wonders.orphans import Orphaning
from bot.cogs.genius.wonders.workshop import Workshop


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

from bot.cogs.genius.odds import commands
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.OddsCommands])

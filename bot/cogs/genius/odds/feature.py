from bot.cogs.genius.odds import commands
from bot.cogs.genius.odds.help import USAGE
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.OddsCommands], usage=USAGE)

from bot.cogs.history import commands
from bot.cogs.history.help import USAGE
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.HistoryCommands], usage=USAGE)

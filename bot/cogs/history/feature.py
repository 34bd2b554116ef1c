from bot.cogs.history import commands
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.HistoryCommands])

from bot.cogs.help import commands
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.HelpCommands])

from bot.cogs.help import commands
from bot.cogs.help.help import ARTICLES, USAGE
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.HelpCommands], usage=USAGE, articles=ARTICLES)

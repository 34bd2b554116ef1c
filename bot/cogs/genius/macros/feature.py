from bot.cogs.genius.macros import commands
from bot.cogs.genius.macros.help import USAGE
from bot.core.plugin import Feature
from rules.genius.macros import Macros

FEATURE = Feature(cogs=[commands.MacroCommands], documents=[Macros], usage=USAGE)

from bot.cogs.clock import cards, commands
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.ClockCommands], cards=[cards.time_passed])

from bot.cogs.clock import cards, commands
from bot.cogs.clock.help import USAGE
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.ClockCommands], cards=[cards.time_passed], usage=USAGE)

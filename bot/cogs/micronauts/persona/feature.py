from bot.cogs.micronauts.persona import commands
from bot.cogs.micronauts.persona.help import RULES, USAGE
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.PersonaCommands], rules=RULES, usage=USAGE)

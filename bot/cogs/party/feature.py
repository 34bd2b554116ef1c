from bot.cogs.party import commands
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.PartyCommands])

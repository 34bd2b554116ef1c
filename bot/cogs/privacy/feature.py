from bot.cogs.privacy import commands
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.PrivacyCommands])

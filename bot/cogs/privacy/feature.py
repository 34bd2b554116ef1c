from bot.cogs.privacy import commands
from bot.cogs.privacy.help import USAGE
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.PrivacyCommands], usage=USAGE)

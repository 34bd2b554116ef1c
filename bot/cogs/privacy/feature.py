from bot.cogs.privacy import commands
from bot.cogs.privacy.help import USAGE
from bot.core.plugin import Feature
from rules.preferences import Muted

FEATURE = Feature(cogs=[commands.PrivacyCommands], documents=[Muted], usage=USAGE)

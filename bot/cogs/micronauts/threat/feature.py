from bot.cogs.micronauts.threat.help import RULES
from bot.core.plugin import Feature

FEATURE = Feature(rules=RULES)

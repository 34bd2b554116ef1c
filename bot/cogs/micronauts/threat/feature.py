from bot.cogs.micronauts.threat.help import RULES, USAGE
from bot.core.plugin import Feature

FEATURE = Feature(rules=RULES, usage=USAGE)

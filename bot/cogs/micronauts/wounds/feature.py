from bot.cogs.micronauts.wounds import cards
from bot.cogs.micronauts.wounds.help import RULES
from bot.core.plugin import Feature
from rules.micronauts.wounds.wounds import Injuries

FEATURE = Feature(documents=[Injuries], cards=[cards.aided, cards.healed], rules=RULES)

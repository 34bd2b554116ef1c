from bot.cogs.micronauts.wounds import cards
from bot.cogs.micronauts.wounds.help import RULES
from bot.core.plugin import Feature
from rules.micronauts.wounds.injuries import Injuries

FEATURE = Feature(documents=[Injuries], cards=[cards.aided, cards.healed], rules=RULES)

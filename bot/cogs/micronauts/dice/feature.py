from bot.cogs.micronauts.dice import cards
from bot.cogs.micronauts.dice.help import RULES
from bot.core.plugin import Feature

FEATURE = Feature(cards=[cards.task, cards.contest], rules=RULES)

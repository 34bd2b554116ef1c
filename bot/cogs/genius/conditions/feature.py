from bot.cogs.genius.conditions import cards, commands
from bot.cogs.genius.conditions.help import RULES, USAGE
from bot.core.plugin import Feature

FEATURE = Feature(
    cogs=[commands.ConditionCommands],
    cards=[cards.changed, cards.lapsed, cards.acted, cards.ambushed],
    rules=RULES,
    usage=USAGE,
)

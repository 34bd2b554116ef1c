from bot.cogs.genius.conditions import cards, commands, recurring
from bot.cogs.genius.conditions.help import RULES, USAGE
from bot.core.plugin import Feature

FEATURE = Feature(
    cogs=[commands.ConditionCommands, recurring.RecurringControls],
    cards=[cards.changed, cards.lapsed, cards.befell, cards.acted, cards.ambushed],
    next_steps=[recurring.with_buttons],
    waits=[recurring.waits],
    rules=RULES,
    usage=USAGE,
)

from bot.cogs.micronauts.wounds import aftermath, cards
from bot.cogs.micronauts.wounds.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.micronauts.wounds.injuries import Injuries

FEATURE = Feature(
    cogs=[aftermath.AftermathControls],
    documents=[Injuries],
    cards=[cards.aided, cards.healed],
    next_steps=[aftermath.offer_healing],
    rules=RULES,
    usage=USAGE,
)

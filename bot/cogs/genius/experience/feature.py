from bot.cogs.genius.experience import cards, commands
from bot.cogs.genius.experience.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.experience import Quote, RefundRequest

FEATURE = Feature(
    cogs=[commands.ExperienceCommands],
    documents=[Quote, RefundRequest],
    cards=[cards.moved, cards.refund_dropped],
    waits=[shown_by(cards.refund_request)],
    rules=RULES,
    usage=USAGE,
)

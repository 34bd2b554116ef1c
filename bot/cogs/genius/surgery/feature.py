from bot.cogs.genius.surgery import cards, waits
from bot.cogs.genius.surgery.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.surgery.operation import Operation

FEATURE = Feature(
    documents=[Operation],
    cards=[cards.operated],
    next_steps=[cards.with_fault],
    waits=[shown_by(waits.consent)],
    rules=RULES,
    usage=USAGE,
)

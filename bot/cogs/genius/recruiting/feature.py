from bot.cogs.genius.recruiting import cards, commands
from bot.cogs.genius.recruiting.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.recruiting import Candidate

FEATURE = Feature(
    documents=[Candidate],
    cards=[cards.recruited],
    next_steps=[cards.with_decision],
    waits=[shown_by(commands.live_card)],
    rules=RULES,
    usage=USAGE,
)

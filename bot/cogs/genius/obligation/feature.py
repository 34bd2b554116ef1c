from bot.cogs.genius.obligation import cards, commands
from bot.cogs.genius.obligation.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.obligation import DegenerationCheck

FEATURE = Feature(
    cogs=[commands.ObligationCommands],
    documents=[DegenerationCheck],
    cards=[cards.transgressed, cards.degeneration, cards.waived, cards.deranged],
    next_steps=[cards.with_check],
    waits=[shown_by(commands.live_card)],
    rules=RULES,
    usage=USAGE,
)

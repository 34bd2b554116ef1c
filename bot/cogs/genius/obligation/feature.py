from bot.cogs.genius.obligation import cards, commands
from bot.cogs.genius.obligation.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.genius.obligation import Check

FEATURE = Feature(
    cogs=[commands.ObligationCommands],
    documents=[Check],
    cards=[cards.transgressed, cards.degeneration, cards.waived, cards.deranged],
    next_steps=[cards.with_check],
    waits=[commands.waits],
    rules=RULES,
    usage=USAGE,
)

from bot.cogs.genius.dice import cards, commands
from bot.cogs.genius.dice.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.genius.acting.rolled import SecretRoll

FEATURE = Feature(
    cogs=[commands.RollCommands],
    documents=[SecretRoll],
    cards=[cards.rolled],
    waits=[commands.unrevealed],
    rules=RULES,
    usage=USAGE,
)

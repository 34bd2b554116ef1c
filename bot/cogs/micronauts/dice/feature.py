from bot.cogs.micronauts.dice import cards, commands
from bot.cogs.micronauts.dice.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.micronauts.dice.secret_rolls import SecretRoll

FEATURE = Feature(
    documents=[SecretRoll],
    cards=[cards.task, cards.contest, cards.revealed],
    waits=[commands.unrevealed],
    rules=RULES,
    usage=USAGE,
)

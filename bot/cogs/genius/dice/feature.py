from bot.cogs.genius.dice import cards, commands
from bot.cogs.genius.dice.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.genius.acting.opponents import GeniusContest
from rules.genius.acting.rolled import SecretRoll

FEATURE = Feature(
    cogs=[commands.RollAgain],
    documents=[SecretRoll, GeniusContest],
    cards=[cards.rolled],
    rules=RULES,
    usage=USAGE,
)

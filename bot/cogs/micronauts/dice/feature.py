from bot.cogs.micronauts.dice import cards
from bot.cogs.micronauts.dice.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.micronauts.dice.open_contests import PersonaContest
from rules.micronauts.dice.secret_rolls import SecretRoll

FEATURE = Feature(
    documents=[SecretRoll, PersonaContest],
    cards=[cards.task, cards.lead_thrown, cards.contest, cards.revealed],
    rules=RULES,
    usage=USAGE,
)

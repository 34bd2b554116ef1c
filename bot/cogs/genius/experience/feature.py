from bot.cogs.genius.experience import cards, commands
from bot.cogs.genius.experience.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.genius.experience import Quote

FEATURE = Feature(
    cogs=[commands.ExperienceCommands],
    documents=[Quote],
    cards=[cards.moved],
    rules=RULES,
    usage=USAGE,
)

from bot.cogs.genius.health import cards, commands
from bot.cogs.genius.health.help import RULES
from bot.core.plugin import Feature
from rules.genius.health.injury import RestOffer

FEATURE = Feature(
    cogs=[commands.HealthCommands],
    documents=[RestOffer],
    cards=[cards.damaged, cards.reeled, cards.healed],
    rules=RULES,
)

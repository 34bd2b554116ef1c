from bot.cogs.genius.health import cards, commands, rest
from bot.cogs.genius.health.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.genius.rest import RestOffer

FEATURE = Feature(
    cogs=[commands.HealthCommands, rest.RestControls],
    documents=[RestOffer],
    cards=[cards.damaged, cards.reeled, cards.healed],
    waits=[rest.waits],
    rules=RULES,
    usage=USAGE,
)

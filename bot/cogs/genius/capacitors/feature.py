from bot.cogs.genius.capacitors import cards, commands, foundry
from bot.cogs.genius.capacitors.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.explosion import Blast

FEATURE = Feature(
    cogs=[commands.CapacitorCommands],
    documents=[Blast],
    cards=[cards.scorched, cards.powered],
    waits=[shown_by(foundry.live_card)],
    rules=RULES,
    usage=USAGE,
)

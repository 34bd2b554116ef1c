from bot.cogs.genius.beholden import cards, commands, losses, waits
from bot.cogs.genius.beholden.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.genius.beholden.ledger import Arrears, Ledger

FEATURE = Feature(
    cogs=[commands.BeholdenCommands, losses.LossControls],
    documents=[Ledger, Arrears],
    cards=[cards.dot_lost, cards.costs_kept, cards.overruled],
    waits=[waits.dots_owed],
    rules=RULES,
    usage=USAGE,
)

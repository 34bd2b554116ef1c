from bot.cogs.calls import cards, commands, state
from bot.cogs.calls.help import USAGE
from bot.core.plugin import Feature
from rules.calls import Call

FEATURE = Feature(
    cogs=[commands.CallCommands],
    documents=[Call],
    cards=[cards.called, cards.closed],
    waits=[state.waits],
    usage=USAGE,
)

from bot.cogs.calls import cards, commands, state
from bot.cogs.calls.help import USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.calls import Call

FEATURE = Feature(
    cogs=[commands.CallCommands],
    documents=[Call],
    cards=[cards.called, cards.closed],
    waits=[shown_by(state.live_card)],
    usage=USAGE,
)

from bot.cogs.genius.unmada import cards, commands
from bot.cogs.genius.unmada.help import RULES
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.unmada import Drawn, UnmadaCheck

FEATURE = Feature(
    cogs=[commands.UnmadaControls],
    documents=[Drawn, UnmadaCheck],
    cards=[cards.called, cards.checked, cards.ruled],
    next_steps=[cards.with_check],
    waits=[shown_by(commands.live_card)],
    rules=RULES,
)

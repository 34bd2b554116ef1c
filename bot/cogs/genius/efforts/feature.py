from bot.cogs.genius.efforts import cards, commands
from bot.cogs.genius.efforts.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.efforts import Extended, Teamwork

FEATURE = Feature(
    cogs=[commands.ExtendedCommands, commands.TeamworkCommands],
    documents=[Extended, Teamwork],
    cards=[cards.progress, cards.rallied, cards.helped],
    next_steps=[cards.with_action],
    waits=[shown_by(commands.live_card)],
    rules=RULES,
    usage=USAGE,
)

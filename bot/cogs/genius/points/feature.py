from bot.cogs.genius.points import cards, commands, mania, mania_cards
from bot.cogs.genius.points.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.mania.mania import Habits, ManiaOffer, Reverie

FEATURE = Feature(
    cogs=[mania.ManiaCommands, commands.WillpowerCommands],
    documents=[Reverie, Habits, ManiaOffer],
    cards=[cards.points_moved, mania_cards.flowed],
    waits=[shown_by(mania.live_card)],
    rules=RULES,
    usage=USAGE,
)

from bot.cogs.genius.points import cards, commands, mania, mania_cards
from bot.cogs.genius.points.help import RULES
from bot.core.plugin import Feature
from rules.genius.points.mania import Habits, Reverie

FEATURE = Feature(
    cogs=[mania.ManiaCommands, commands.WillpowerCommands],
    documents=[Reverie, Habits],
    cards=[cards.points_moved, mania_cards.flowed],
    waits=[mania.waits],
    rules=RULES,
)

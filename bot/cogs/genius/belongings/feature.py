from bot.cogs.genius.belongings import cards, gear, shelves
from bot.cogs.genius.belongings.help import RULES, USAGE
from bot.core.plugin import Feature

FEATURE = Feature(
    cogs=[gear.GearCommands, shelves.ShelfControls],
    cards=[cards.burdened],
    rules=RULES,
    usage=USAGE,
)

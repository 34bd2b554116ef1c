from bot.cogs.sheets import cards, controls
from bot.core.plugin import Feature
from rules.character import PendingImport, Seat

FEATURE = Feature(
    cogs=[controls.SheetControls],
    documents=[Seat, PendingImport],
    cards=[cards.sheet_changed, cards.given, cards.shared],
)

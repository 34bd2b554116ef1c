from bot.cogs.sheets import cards, controls, guide
from bot.core.plugin import Feature
from rules.character import PendingImport, Seat
from rules.edits import PendingEdit

FEATURE = Feature(
    cogs=[controls.SheetControls, guide.Guide],
    documents=[Seat, PendingImport, PendingEdit],
    cards=[cards.sheet_changed, cards.given, cards.shared],
)

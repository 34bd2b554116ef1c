from bot.cogs.sheets import cards, controls, guide, imports
from bot.core.plugin import Feature
from rules.character import Seat
from rules.edits import PendingEdit
from rules.reading.drafts import ImportDraft
from rules.reading.imports import PendingCharacter, PendingImport

FEATURE = Feature(
    cogs=[controls.SheetControls, guide.Guide, imports.ImportControls],
    documents=[Seat, ImportDraft, PendingImport, PendingCharacter, PendingEdit],
    cards=[cards.sheet_changed, cards.given, cards.shared, cards.introduced],
)

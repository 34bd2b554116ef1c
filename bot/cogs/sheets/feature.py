from bot.cogs.sheets import cards, controls, guide, imports
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.character import Seat
from rules.edits import PendingEdit
from rules.graves import Grave, ReturnRequest
from rules.reading.drafts import ImportDraft
from rules.reading.imports import PendingCharacter, PendingImport

FEATURE = Feature(
    cogs=[controls.SheetControls, guide.Guide, imports.ImportControls],
    documents=[
        Seat,
        ImportDraft,
        PendingImport,
        PendingCharacter,
        PendingEdit,
        Grave,
        ReturnRequest,
    ],
    cards=[cards.sheet_changed, cards.given, cards.shared, cards.introduced, cards.return_dropped],
    waits=[shown_by(cards.return_request)],
)

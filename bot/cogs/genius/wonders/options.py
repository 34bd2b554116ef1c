"""Options that name a wonder."""

from collections.abc import Iterable

from discord.app_commands import Transform

from bot.cogs.genius.options import from_sheet, from_shelf
from rules.genius.sheet import possessions
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Axiom


def _gizmos(genius: Genius) -> Iterable[str]:
    known = possessions.wonders(genius)
    return (label for label, held in known.items() if held.wonder.axiom is Axiom.APOKALYPSI)


OwnWonder = Transform[str, from_shelf(Wonder)]
WonderAtHand = Transform[str, from_sheet(possessions.wonders)]
BorrowedWonder = Transform[str, from_sheet(possessions.borrowed)]
Gizmo = Transform[str, from_sheet(_gizmos)]

"""An operation that someone has yet to accept, or to go through with."""

from collections.abc import Sequence

from bot.cogs.genius.surgery import cards
from bot.cogs.genius.table import GeniusTable
from bot.core.cards.card import Card
from rules.genius.sheet.genius import Genius
from rules.genius.surgery.operation import Operation, SurgeryPlan


def consent(operation: Operation, cast: Sequence[Genius], table: GeniusTable) -> Card:
    orderer, patient, installer = cast
    plan = SurgeryPlan(operation, orderer, patient, installer, table.house_rules)
    return cards.request(plan) if operation.awaiting else cards.danger(plan, public=True)

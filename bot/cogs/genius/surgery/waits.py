"""An operation that someone has yet to accept, or to go through with."""

from functools import partial

from bot.cogs.genius.surgery import cards
from bot.cogs.genius.table import GeniusTable
from bot.core.waiting import Wait
from rules.genius.sheet.genius import Genius
from rules.genius.surgery.operation import Operation, SurgeryPlan


async def consent(operation: Operation, table: GeniusTable) -> list[Wait]:
    ids = operation.id, operation.patient, operation.installer
    cast = await table.documents.several(Genius, ids)
    orderer, patient, installer = (cast[id_] for id_ in ids)
    plan = SurgeryPlan(operation, orderer, patient, installer, table.house_rules)
    if operation.awaiting:
        asked = [one for one in cast.values() if one.id in operation.awaiting]
        what, draw = "operation to accept", partial(cards.request, plan)
    else:
        asked = [patient]
        what, draw = "operation to confirm", partial(cards.danger, plan, public=True)
    return [Wait(what, draw, plan.audience, orderer, asked)]

"""The dot that a massacre costs, until it is chosen."""

from functools import partial

from bot.cogs.genius.beholden import cards
from bot.cogs.genius.table import GeniusTable
from bot.core.cards.card import Card, Tone
from bot.core.waiting import Wait
from rules import secrecy
from rules.genius.beholden.ledger import Ledger
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden


async def dots_owed(ledger: Ledger, table: GeniusTable) -> list[Wait]:
    if (genius := await table.documents.get(Genius, ledger.id)) is None:
        return []
    return [
        Wait(
            what=f"dot for {group.name} to lose",
            card=partial(_card, genius, group),
            audience=secrecy.about(genius, concealed=ledger.secret),
            whose=genius,
            on=[genius],
            part=group.id,
        )
        for group in filter(ledger.owes, genius.sheet.beholden)
    ]


def _card(genius: Genius, group: Beholden) -> Card:
    return Card(
        title="A massacre costs a dot",
        who=f"{genius.name} · {group.name}",
        tone=Tone.WAITING,
        lines=["Choose the dot that they lose for good."],
        controls=cards.massacre_buttons(genius, group.id, prowess=group.prowess > 0),
    )

"""Faults for the GM to name, and wonders that run amok."""

from collections.abc import Sequence
from functools import partial

from bot.cogs.genius.table import GeniusTable
from bot.cogs.genius.wonders import cards
from bot.core.cards.card import Card, Tone
from bot.core.waiting import ON_GM, Wait
from rules import secrecy
from rules.genius.acting.havoc import Rampage
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import UNNAMED_FAULT
from rules.genius.sheet.wonder import Wonder


async def faults(genius: Genius, table: GeniusTable) -> list[Wait]:
    """One for each wonder that has an unnamed fault, and one if their own body has."""
    faulty: list[Wonder | None] = [None] if UNNAMED_FAULT in genius.sheet.faults else []
    faulty += (one for one in genius.sheet.wonders if UNNAMED_FAULT in one.faults)
    return [
        Wait(
            what=f"fault to name in {wonder.name}" if wonder else "fault to name",
            card=partial(_fault_card, genius, wonder, for_gm=table.is_gm),
            audience=secrecy.about(genius, concealed=bool(wonder and wonder.concealed)),
            whose=genius,
            part=wonder.id if wonder else 0,
        )
        for wonder in faulty
    ]


def amok(rampage: Rampage, cast: Sequence[Genius], table: GeniusTable) -> Card:
    [owner] = cast
    return Card(
        title=rampage.label(cast),
        who=owner.name,
        tone=Tone.BAD,
        lines=[f"The GM runs it for the scene, unless {rampage.mania_needed} Mania shuts it down."],
        controls=[cards.shut_down_button(rampage)],
    )


def _fault_card(genius: Genius, wonder: Wonder | None, *, for_gm: bool) -> Card:
    return Card(
        title=f"{(wonder or genius).name} has a fault with no name",
        who=genius.name,
        tone=Tone.WAITING,
        lines=["" if for_gm else ON_GM],
        controls=cards.fault_buttons(genius, wonder) if wonder else [cards.fault_button(genius)],
    )

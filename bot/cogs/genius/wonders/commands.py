"""/wonder: one cog, mixed from a module for each part of a wonder's life."""

from collections.abc import Sequence
from functools import partial

from discord.ext.commands import GroupCog

from bot.cogs.genius.surgery.commands import Surgery
from bot.cogs.genius.table import GeniusTable
from bot.cogs.genius.wonders import cards, orphans, use_cards
from bot.cogs.genius.wonders.editing import WonderEditing
from bot.cogs.genius.wonders.effects import WonderEffects
from bot.cogs.genius.wonders.handling import WonderHandling
from bot.cogs.genius.wonders.help import RULES, USAGE
from bot.cogs.genius.wonders.orphans import Orphaning
from bot.cogs.genius.wonders.own_controls import WonderCardControls
from bot.cogs.genius.wonders.using import WonderUsing
from bot.cogs.genius.workshop.commands import Builder
from bot.cogs.genius.workshop.designer import Designer
from bot.core.cards.card import Card, Tone
from bot.core.plugin import Feature
from bot.core.waiting import ON_GM, Wait, shown_by
from rules import secrecy
from rules.genius.acting.havoc import Rampage
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import UNNAMED_FAULT
from rules.genius.sheet.wonder import Wonder
from rules.genius.wonders.consent import Gift, ProposedUse


class WonderCommands(
    Orphaning,
    Surgery,
    WonderHandling,
    WonderUsing,
    WonderEffects,
    WonderCardControls,
    Builder,
    Designer,
    WonderEditing,
    GroupCog,
    name="wonder",
    description="Design, build, use and install wonders",
):
    pass


async def unnamed_faults(genius: Genius, table: GeniusTable) -> list[Wait]:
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


def amok_card(rampage: Rampage, cast: Sequence[Genius], table: GeniusTable) -> Card:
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


FEATURE = Feature(
    cogs=[WonderCommands],
    documents=[Gift, ProposedUse, Rampage],
    cards=[
        cards.happened,
        use_cards.used,
        cards.structure_changed,
        cards.havoc,
        orphans.dug,
        orphans.bereaved,
    ],
    next_steps=[
        use_cards.after_use,
        cards.with_repair,
        cards.after_havoc,
        orphans.after_death,
    ],
    remedies=[cards.remedy],
    waits=[unnamed_faults, shown_by(amok_card), shown_by(use_cards.proposal)],
    rules=RULES,
    synonyms=["wonder gadget device gizmo contraption"],
    usage=USAGE,
)

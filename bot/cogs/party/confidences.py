"""A secret deed that leaves nothing for the GM to do still has to reach them."""

from typing import Any

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices
from bot.core.cards.card import Button, Card, to
from bot.core.click import Click
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.store import history
from rules.character import Character
from rules.confidences import Confidence

SEEN = "party.seen"


class ConfidenceControls(Cog):
    @ANY_GAME.control(SEEN, gm=True, private=True)
    async def seen(self, table: AnyTable, click: Click) -> Answer:
        confidence, cast = await waiting.clicked(table, Confidence, click)
        await table.apply(confidence.cancel(cast))
        return InPlace(notices.note("Seen", "It is off your list, and stays in the history."))


async def confide(table: AnyTable, character: Character[Any], what: str) -> None:
    """Leave the entry that was just recorded for the GM to read, unless a GM made it."""
    if table.last_entry and not table.is_gm:
        await table.save(Confidence(character=character.id, entry=table.last_entry, what=what))


async def live_card(confidence: Confidence, cast: object, table: AnyTable) -> Card:
    entry = await history.entry(table.db, table.campaign.id, table.viewer, confidence.entry)
    card = table.plugins.card_for(entry.result) if entry else Card(title="No longer in the history")
    return card.with_controls(Button("Seen", to(SEEN, confidence), ButtonStyle.primary))

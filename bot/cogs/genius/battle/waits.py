"""Whose turn it is, and the losses that a battle has left."""

from collections.abc import Sequence

from bot.cogs.genius.battle import cards
from bot.cogs.genius.table import GeniusTable
from bot.core.cards.card import Card, Tone
from bot.core.waiting import Wait
from rules import secrecy
from rules.genius.battle.aftermath import Casualties
from rules.genius.battle.combatants import Battle
from rules.genius.sheet.genius import Genius


async def turn(battle: Battle, table: GeniusTable) -> list[Wait]:
    up = next((row for row in battle.rows if row.id == battle.up), None)
    if up is None:
        return []
    genius = await table.documents.get(Genius, up.character or 0)
    is_known = table.is_gm or not up.hidden
    wait = Wait(
        what=f"{up.name}'s turn in the battle" if is_known else "the battle",
        card=None,
        audience=secrecy.EVERYONE,
        on=[genius] if genius and is_known else [],
        visible_in=table.visibility_of(battle.id),
        step=f"{battle.turn}.{battle.up}",
    )
    lurkers = {row.group_id: row for row in reversed(battle.rows) if row.is_lurking and row.count}
    hidden = (
        Wait(f"{row.name}, hidden in the battle and free to act", None, secrecy.GMS, part=group)
        for group, row in lurkers.items()
    )
    return [wait, *hidden]


def losses(offer: Casualties, cast: Sequence[Genius], table: GeniusTable) -> Card:
    [genius] = cast
    return Card(
        title="Losses await the GM",
        who=genius.name,
        tone=Tone.WAITING,
        lines=[f"{offer.fallen:,} fell. To keep them all, the GM enters 0 heads lost."],
        controls=[cards.losses_button(offer)],
    )

"""/battle: one cog, mixed from a module for each part of a fight, and what a battle waits for."""

from collections.abc import Sequence

from discord.ext.commands import GroupCog

from bot.cogs.genius.battle import arrivals, attack_cards, attack_help, cards, secondary_cards
from bot.cogs.genius.battle.arrivals import Arrivals
from bot.cogs.genius.battle.attacks import Attacks
from bot.cogs.genius.battle.encounters import EncounterControls
from bot.cogs.genius.battle.ending import BattleEnd
from bot.cogs.genius.battle.forecast import Forecasts
from bot.cogs.genius.battle.help import RULES, USAGE
from bot.cogs.genius.battle.lineup_controls import LineupControls
from bot.cogs.genius.battle.minions import MinionOrders
from bot.cogs.genius.battle.roster import Roster
from bot.cogs.genius.battle.turns import TurnTaking
from bot.cogs.genius.conditions.manoeuvres import Manoeuvres
from bot.cogs.genius.table import GeniusTable
from bot.core.cards.card import Card, Tone
from bot.core.plugin import Feature
from bot.core.waiting import Wait, shown_by
from rules import secrecy
from rules.genius.battle.aftermath import Casualties
from rules.genius.battle.combatants import Battle
from rules.genius.battle.encounters import Encounter
from rules.genius.battle.foes import Foe
from rules.genius.sheet.genius import Genius


class BattleCommands(
    BattleEnd,
    EncounterControls,
    Forecasts,
    MinionOrders,
    Attacks,
    LineupControls,
    TurnTaking,
    Manoeuvres,
    Arrivals,
    Roster,
    GroupCog,
    name="battle",
    description="This channel's battle",
):
    pass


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


FEATURE = Feature(
    cogs=[BattleCommands],
    documents=[Battle, Encounter, Foe, Casualties],
    cards=[
        cards.announced,
        cards.entered,
        attack_cards.attacked,
        cards.ended,
        cards.losses_taken,
        secondary_cards.tick,
        secondary_cards.redeployed,
    ],
    waits=[turn, shown_by(losses)],
    remedies=[arrivals.join_button],
    rules=(*RULES, *attack_help.RULES),
    usage=USAGE,
)

"""/battle: one cog, mixed from a module for each part of a fight."""

from discord.ext.commands import GroupCog

from bot.cogs.genius.battle.arrivals import Arrivals
from bot.cogs.genius.battle.attacks import Attacks
from bot.cogs.genius.battle.encounters import EncounterControls
from bot.cogs.genius.battle.ending import BattleEnd
from bot.cogs.genius.battle.forecast import Forecasts
from bot.cogs.genius.battle.lineup_controls import LineupControls
from bot.cogs.genius.battle.minions import MinionOrders
from bot.cogs.genius.battle.roster import Roster
from bot.cogs.genius.battle.turns import TurnTaking
from bot.cogs.genius.conditions.manoeuvres import Manoeuvres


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

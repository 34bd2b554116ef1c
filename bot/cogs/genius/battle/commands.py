"""/battle: one cog, mixed from a module for each part of a fight."""

from discord.ext.commands import GroupCog

from bot.cogs.genius.battle.arrivals import Arrivals
from bot.cogs.genius.battle.attacks import Attacks
from bot.cogs.genius.battle.ending import Ending
from bot.cogs.genius.battle.forecast import Forecasts
from bot.cogs.genius.battle.minions import MinionOrders
from bot.cogs.genius.battle.roster import Roster
from bot.cogs.genius.battle.turns import Turns
from bot.cogs.genius.conditions.manoeuvres import Manoeuvres


class BattleCommands(
    Ending,
    Forecasts,
    MinionOrders,
    Attacks,
    Turns,
    Manoeuvres,
    Arrivals,
    Roster,
    GroupCog,
    name="battle",
    description="This channel's battle",
):
    pass

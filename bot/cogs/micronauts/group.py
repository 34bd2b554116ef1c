"""/micro"""

from bot.cogs.micronauts.dice.commands import RollCommands
from bot.cogs.micronauts.fights.commands import FightCommands
from bot.cogs.micronauts.fights.orders import OrderCommands
from bot.cogs.micronauts.threat.commands import ThreatCommands
from bot.cogs.micronauts.wounds.commands import WoundCommands


class MicroCommands(
    ThreatCommands,
    WoundCommands,
    OrderCommands,
    FightCommands,
    RollCommands,
    name="micro",
    description="Micronauts rolls, battles and duels",
):
    """One command group, whose parts each have a file."""

"""Commands for Micronauts."""

from discord.ext.commands import Cog

from bot.cogs.micronauts.board import BoardControls
from bot.cogs.micronauts.fights import FightCommands
from bot.cogs.micronauts.orders import OrderCommands
from bot.cogs.micronauts.persona import PersonaCommands
from bot.cogs.micronauts.rolls import RollCommands
from bot.cogs.micronauts.threat import ThreatCommands
from bot.cogs.micronauts.wounds import WoundCommands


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


COGS: tuple[type[Cog], ...] = (PersonaCommands, MicroCommands, BoardControls)

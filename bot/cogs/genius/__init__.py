"""Commands for Genius: The Transgression."""

from discord.ext.commands import Cog

from bot.cogs.genius.battle import BattleCommands
from bot.cogs.genius.beholden import BeholdenCommands
from bot.cogs.genius.character import CharacterCommands
from bot.cogs.genius.dirty_work import DirtyWorkCommands
from bot.cogs.genius.health import HealthCommands
from bot.cogs.genius.losses import LossControls
from bot.cogs.genius.obligation import ObligationCommands
from bot.cogs.genius.points import ManiaCommands, WillpowerCommands
from bot.cogs.genius.roll import RollCommands

COGS: tuple[type[Cog], ...] = (
    RollCommands,
    CharacterCommands,
    ManiaCommands,
    WillpowerCommands,
    BeholdenCommands,
    LossControls,
    DirtyWorkCommands,
    ObligationCommands,
    HealthCommands,
    BattleCommands,
)

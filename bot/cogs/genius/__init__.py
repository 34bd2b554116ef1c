"""Commands for Genius: The Transgression."""

from discord.ext.commands import Cog

from bot.cogs.genius.battle import BattleCommands
from bot.cogs.genius.beholden import BeholdenCommands
from bot.cogs.genius.character import CharacterCommands
from bot.cogs.genius.dirty_work import DirtyWorkCommands
from bot.cogs.genius.efforts import ExtendedCommands, TeamworkCommands
from bot.cogs.genius.health import HealthCommands
from bot.cogs.genius.losses import LossControls
from bot.cogs.genius.macros import MacroCommands
from bot.cogs.genius.obligation import ObligationCommands
from bot.cogs.genius.odds import OddsCommands
from bot.cogs.genius.points import WillpowerCommands
from bot.cogs.genius.roll import RollCommands
from bot.cogs.genius.science.analysis import AnalysisCommands
from bot.cogs.genius.science.capacitors import CapacitorCommands
from bot.cogs.genius.science.gear import GearCommands
from bot.cogs.genius.science.mania import ManiaCommands
from bot.cogs.genius.science.shelves import ShelfControls
from bot.cogs.genius.science.subjects import SubjectCommands
from bot.cogs.genius.science.unmada import UnmadaControls
from bot.cogs.genius.science.wonder import WonderCommands
from bot.cogs.genius.sheet_buttons import SheetButtons

COGS: tuple[type[Cog], ...] = (
    RollCommands,
    OddsCommands,
    MacroCommands,
    ExtendedCommands,
    TeamworkCommands,
    CharacterCommands,
    SheetButtons,
    ManiaCommands,
    WillpowerCommands,
    BeholdenCommands,
    LossControls,
    DirtyWorkCommands,
    ObligationCommands,
    HealthCommands,
    BattleCommands,
    WonderCommands,
    AnalysisCommands,
    SubjectCommands,
    CapacitorCommands,
    GearCommands,
    ShelfControls,
    UnmadaControls,
)

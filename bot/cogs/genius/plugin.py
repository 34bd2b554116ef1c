"""Commands for Genius: The Transgression."""

from discord.ext.commands import Cog

from bot.cogs.genius.analysis.commands import AnalysisCommands
from bot.cogs.genius.analysis.subjects import SubjectCommands
from bot.cogs.genius.battle.commands import BattleCommands
from bot.cogs.genius.beholden.commands import BeholdenCommands
from bot.cogs.genius.beholden.losses import LossControls
from bot.cogs.genius.belongings.gear import GearCommands
from bot.cogs.genius.belongings.shelves import ShelfControls
from bot.cogs.genius.capacitors.commands import CapacitorCommands
from bot.cogs.genius.character.buttons import SheetButtons
from bot.cogs.genius.character.commands import CharacterCommands
from bot.cogs.genius.dice.commands import RollCommands
from bot.cogs.genius.dirty_work.commands import DirtyWorkCommands
from bot.cogs.genius.efforts.commands import ExtendedCommands, TeamworkCommands
from bot.cogs.genius.health.commands import HealthCommands
from bot.cogs.genius.macros.commands import MacroCommands
from bot.cogs.genius.obligation.commands import ObligationCommands
from bot.cogs.genius.odds.commands import OddsCommands
from bot.cogs.genius.points.commands import WillpowerCommands
from bot.cogs.genius.points.mania import ManiaCommands
from bot.cogs.genius.unmada.commands import UnmadaControls
from bot.cogs.genius.wonders.commands import WonderCommands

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

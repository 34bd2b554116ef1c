"""A cog a command group: parse the arguments, call one rule, reply."""

from discord.ext.commands import Cog

from bot.cogs import genius, micronauts
from bot.cogs.campaign import CampaignCommands
from bot.cogs.clock import ClockCommands
from bot.cogs.help import HelpCommands
from bot.cogs.history import HistoryCommands
from bot.cogs.privacy import PrivacyCommands
from bot.cogs.sheets.controls import SheetControls
from bot.cogs.undo import UndoCommands
from bot.flow.deleted_channels import DeletedChannels

COGS: tuple[type[Cog], ...] = (
    CampaignCommands,
    ClockCommands,
    HistoryCommands,
    SheetControls,
    UndoCommands,
    PrivacyCommands,
    HelpCommands,
    DeletedChannels,
    *genius.COGS,
    *micronauts.COGS,
)

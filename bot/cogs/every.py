"""A cog a command group: parse the arguments, call one rule, reply."""

from discord.ext.commands import Cog

from bot.cogs.campaign.commands import CampaignCommands
from bot.cogs.clock.commands import ClockCommands
from bot.cogs.genius import plugin
from bot.cogs.help.commands import HelpCommands
from bot.cogs.history.commands import HistoryCommands
from bot.cogs.micronauts import plugin as micronauts
from bot.cogs.privacy.commands import PrivacyCommands
from bot.cogs.sheets.controls import SheetControls
from bot.cogs.undo.commands import UndoCommands
from bot.core.deleted_channels import DeletedChannels

COGS: tuple[type[Cog], ...] = (
    CampaignCommands,
    ClockCommands,
    HistoryCommands,
    SheetControls,
    UndoCommands,
    PrivacyCommands,
    HelpCommands,
    DeletedChannels,
    *plugin.COGS,
    *micronauts.COGS,
)

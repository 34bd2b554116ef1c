from bot.cogs.genius.efforts import ExtendedCommands, TeamworkCommands
from bot.cogs.genius.macros import MacroCommands
from bot.cogs.genius.odds import OddsCommands
from bot.cogs.help import HelpCommands
from bot.cogs.privacy import PrivacyCommands
from bot.cogs.undo import UndoCommands

EXTRA = (
    OddsCommands,
    MacroCommands,
    ExtendedCommands,
    TeamworkCommands,
    UndoCommands,
    PrivacyCommands,
    HelpCommands,
)

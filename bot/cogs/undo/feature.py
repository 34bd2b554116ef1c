from bot.cogs.undo import cards, commands
from bot.cogs.undo.help import USAGE
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.UndoCommands], cards=[cards.undone], usage=USAGE)

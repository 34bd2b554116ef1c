from bot.cogs.undo import cards, commands
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.UndoCommands], cards=[cards.undone])

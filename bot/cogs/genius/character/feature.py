from bot.cogs.genius.character import buttons, commands
from bot.cogs.genius.character.help import RULES, USAGE
from bot.core.plugin import Feature

FEATURE = Feature(cogs=[commands.CharacterCommands, buttons.SheetButtons], rules=RULES, usage=USAGE)

from bot.cogs.genius.dirty_work import cards, commands
from bot.cogs.genius.dirty_work.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.genius.dirty_work.job import Job

FEATURE = Feature(
    cogs=[commands.DirtyWorkCommands],
    documents=[Job],
    cards=[cards.briefing, cards.dropped, cards.done],
    waits=[commands.waits],
    rules=RULES,
    usage=USAGE,
)

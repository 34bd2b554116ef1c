from bot.cogs.genius.analysis import cards, commands, subjects
from bot.cogs.genius.analysis.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.genius.analysis.analysis import Study
from rules.genius.analysis.subjects import Subject, UnmadaField

FEATURE = Feature(
    cogs=[commands.AnalysisCommands, subjects.SubjectCommands],
    documents=[UnmadaField, Study, Subject],
    cards=[cards.analysed, cards.field_sensed, cards.changed],
    rules=RULES,
    usage=USAGE,
)

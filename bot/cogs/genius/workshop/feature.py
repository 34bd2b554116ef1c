from bot.cogs.genius.workshop import builder, cards
from bot.cogs.genius.workshop.help import RULES, USAGE
from bot.core.plugin import Feature
from rules.genius.workshop.drafts import Draft
from rules.genius.workshop.projects import Project

FEATURE = Feature(
    documents=[Draft, Project],
    cards=[cards.built, cards.begun, cards.finished],
    next_steps=[cards.with_fault, cards.with_roll],
    waits=[builder.waits],
    rules=RULES,
    usage=USAGE,
)

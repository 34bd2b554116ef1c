from bot.cogs.genius.workshop import builder, cards
from bot.cogs.genius.workshop.help import RULES, USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius.workshop.drafts import WonderDraft
from rules.genius.workshop.projects import Project, SecretProject

FEATURE = Feature(
    documents=[WonderDraft, Project, SecretProject],
    cards=[cards.built, cards.begun, cards.finished],
    next_steps=[cards.with_fault, cards.with_roll],
    waits=[shown_by(builder.live_card)],
    rules=RULES,
    usage=USAGE,
)

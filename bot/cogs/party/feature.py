from bot.cogs.party import commands, confidences
from bot.cogs.party.help import USAGE
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.confidences import Confidence

FEATURE = Feature(
    cogs=[commands.PartyCommands, confidences.ConfidenceControls],
    documents=[Confidence],
    waits=[shown_by(confidences.live_card)],
    usage=USAGE,
)

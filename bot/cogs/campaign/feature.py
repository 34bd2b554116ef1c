from bot.cogs.campaign import cards, commands
from bot.cogs.campaign.help import USAGE
from bot.core.corrections import Corrections
from bot.core.deleted_channels import DeletedChannels
from bot.core.plugin import Feature
from rules.campaign import Campaign

FEATURE = Feature(
    cogs=[commands.CampaignCommands, Corrections, DeletedChannels],
    documents=[Campaign],
    cards=[cards.created, cards.bound, cards.gm_changed, cards.rule_changed],
    usage=USAGE,
)

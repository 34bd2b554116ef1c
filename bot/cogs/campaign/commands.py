"""/campaign: one cog, mixed from its parts."""

from discord.ext.commands import GroupCog

from bot.cogs.campaign import cards
from bot.cogs.campaign.basics import BasicCommands
from bot.cogs.campaign.files import FileCommands
from bot.cogs.campaign.help import USAGE
from bot.core.corrections import Corrections
from bot.core.deleted_channels import DeletedChannels
from bot.core.plugin import Feature
from rules.campaign import Campaign


class CampaignCommands(
    FileCommands,
    BasicCommands,
    GroupCog,
    name="campaign",
    description="Campaigns, GMs and house rules",
):
    pass


FEATURE = Feature(
    cogs=[CampaignCommands, Corrections, DeletedChannels],
    documents=[Campaign],
    cards=[cards.created, cards.bound, cards.gm_changed, cards.rule_changed],
    usage=USAGE,
)

"""/campaign: one cog, mixed from its parts."""

from discord.ext.commands import GroupCog

from bot.cogs.campaign.basics import Basics
from bot.cogs.campaign.files import Files


class CampaignCommands(
    Files, Basics, GroupCog, name="campaign", description="Campaigns, GMs and house rules"
):
    pass

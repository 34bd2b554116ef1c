"""/help"""

from discord import Interaction, app_commands
from discord.app_commands import Transform
from discord.ext.commands import Cog

from bot.cogs.help import cards
from bot.cogs.help.articles import ARTICLES
from bot.cogs.help.reader import Reader
from bot.core import suggest
from bot.core.click import Click
from bot.core.client import Igor
from bot.core.exchange import reply, update
from bot.core.handlers import command, control
from bot.core.help import Usage
from bot.core.plugin import Feature
from bot.core.tables import NoCampaignError, campaign_here, guild_transaction


async def _reader(interaction: Interaction) -> Reader:
    try:
        async with guild_transaction(interaction, write=False) as db:
            campaign = await campaign_here(interaction, db)
    except NoCampaignError:
        campaign = None
    return Reader(Igor.of(interaction), campaign)


async def _topics(interaction: Interaction, typed: str) -> list[str]:
    return (await _reader(interaction)).suggestions(typed)


Topic = Transform[str, suggest.Suggested(_topics, asides=".*")]


class HelpCommands(Cog):
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @command("help", private=True)
    async def help_(self, interaction: Interaction, topic: Topic | None = None) -> None:
        """How to do anything, with an example to copy

        Args:
            topic: A command, a rule or any word, such as rolling
        """
        await reply(interaction, (await _reader(interaction)).answer(topic or ""))

    @control(cards.OPEN, private=True)
    async def open_topic(self, interaction: Interaction, click: Click, title: str = "") -> None:
        topic = click.chosen[0] if click.chosen else title
        await update(interaction, (await _reader(interaction)).answer(topic))


USAGE = (
    Usage(
        "help", ["/help topic:level up"], words="manual, documentation, search, tips, autocomplete"
    ),
)

FEATURE = Feature(cogs=[HelpCommands], usage=USAGE, articles=ARTICLES)

"""/help"""

from discord import Interaction, app_commands
from discord.app_commands import Transform
from discord.ext.commands import Cog

from bot.cogs.help import cards
from bot.cogs.help.reader import Reader
from bot.core import suggest
from bot.core.click import Click
from bot.core.client import Igor
from bot.core.exchange import reply, update
from bot.core.handlers import command, control
from bot.core.help import Article, Usage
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


USAGE = (Usage("help", ["/help topic:level up"], words="manual, documentation, search"),)

ARTICLES = (
    Article(
        name="Secrets",
        lines=[
            "Keep a roll or a character from the other players.",
            "• With `secret:gm`, only you and the GM see a roll.",
            "• With `secret:blind`, only the GM sees it.",
            "• The GM can press **Reveal** to show it later.",
            "• A character that the GM makes is hidden, unless the GM names a `player` for it.",
        ],
        commands=["roll", "call"],
        examples=["/roll pool:2d6 secret:gm", "/roll pool:2d6 secret:blind"],
        words=(
            "secret roll, hidden roll, private roll, blind roll, gm roll, whisper, hide, reveal, "
            "what players see, roll without the others seeing, behind the screen, nobody sees, "
            "only the gm sees, only the gm knows, secretly, privately, spoiler, unseen, other "
            "players read my sheet, roll without telling, who can see, hide stats, hide a "
            "villain's stats"
        ),
    ),
    Article(
        name="What Igor does not do",
        lines=[
            "Igor does not do these, so here is what to use.",
            "• **Maps, tokens and movement:** a virtual tabletop, or a picture in the channel.",
            "• **Money, shops and vehicles:** keep them in `/note add`, and `/roll` to drive.",
            "• **Random tables, names and plots:** `/roll` on a table of your own.",
            "• **Other games:** Igor has none of their rules, but `/roll` adds up any plain dice.",
            "• **Scheduling, polls and moderation:** Discord's own events, polls and settings.",
            "• **Voice, music and pictures:** another bot.",
            "• **Other languages or a prefix:** Igor has only slash commands, in English.",
        ],
        commands=["note add", "roll"],
        examples=["/note add text:The party owes 200 dollars", "/roll pool:d100"],
        words=(
            "map, draw a map, grid, hex, tokens on a map, miniatures, vtt, roll20, foundry, "
            "money, cash, gold, shop, shopping, vehicles, random table, loot table, tarot cards, "
            "name generator, generate a plot, ai, weather, dnd, d&d, 5e, pathfinder, other "
            "systems, schedule, schedule next week's game, availability, poll, vote, ban, mute, "
            "moderation, voice chat, music, song, sound effects, art, translate, language, "
            "prefix, draw a card, deck, make an image, movement, how far can i move, joke, find "
            "a time to play, dice colours, skins"
        ),
    ),
)


FEATURE = Feature(cogs=[HelpCommands], usage=USAGE, articles=ARTICLES)

"""/odds"""

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool, RivalPool
from bot.cogs.genius.odds import cards, jobs
from bot.cogs.genius.odds.help import USAGE
from bot.cogs.rolls.options import Opponent
from bot.core.client import Igor
from bot.core.exchange import reply
from bot.core.handlers import command
from bot.core.options import OwnCharacter
from bot.core.plugin import Feature
from bot.core.tables import ANY_GAME, NoCampaignError
from bot.core.work.lanes import Lane
from rules.genius.acting import rolls


class OddsCommands(Cog):
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @command(private=True)
    async def odds(
        self,
        interaction: Interaction,
        pool: OwnPool,
        versus: RivalPool | None = None,
        post: bool = False,
        character: OwnCharacter | None = None,
        opponent: Opponent | None = None,
    ) -> None:
        """Show the exact odds of a roll, with a chart. It rolls and spends nothing

        Args:
            pool: Anything that /roll takes
            versus: A pool to contest it with
            post: Show it to everyone here
            character: Who would roll (default: your current character)
            opponent: Who would roll the versus pool
        """
        rules = typed_pools.BOOK_RULES
        try:
            async with ANY_GAME.as_player(interaction, write=False) as table:
                roller, rival = await typed_pools.sides(table, pool, versus, character, opponent)
                rules = typed_pools.rules_of(table)
        except NoCampaignError as no_campaign:
            if character or opponent:
                raise
            roller, rival = typed_pools.outside(pool, versus, str(no_campaign))
        pools = rolls.dice_of(roller, rival, rules)
        unknown = rival.name if rival and rival.unseen else ""
        if unknown:
            # Exact odds would tell a player the size of the GM's pool.
            pools, rival = pools[:1], None
        is_secret = any(one and (one.hidden or one.conceals) for one in (roller, rival))
        lane = Lane.QUICK if jobs.odds_are_quick(*pools) else Lane.SIMULATION
        found, chart = await Igor.of(interaction).workers.run(interaction, lane, jobs.odds, *pools)
        card = cards.odds(found, roller.genius.name if roller.genius else "", chart)
        if unknown:
            card = cards.against_unknown(card, found, unknown)
        await reply(interaction, card.but(private=is_secret or not post))


FEATURE = Feature(cogs=[OddsCommands], usage=USAGE)

"""/battle forecast"""

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.battle import forecast_card, jobs
from bot.cogs.genius.table import TABLES
from bot.core.client import Igor
from bot.core.exchange import reply
from bot.core.handlers import command
from bot.core.work.lanes import Lane
from rules.errors import RuleError
from rules.genius.battle import forecast
from rules.genius.battle.combatants import Battle
from rules.genius.battle.secondary import Side

Groups = Range[str, 1, 200]


class Forecasts(Cog):
    @command("forecast", private=True)
    async def forecast_(
        self, interaction: Interaction, allies: Groups | None = None, enemies: Groups | None = None
    ) -> None:
        """Show the odds of the minions' battle, for the next tick and to its end (GM)

        Args:
            allies: Heads at Prowess, such as 12 at 1, 8 at 3 (default: this battle's)
            enemies: Heads at Prowess, such as 20 at 2 (default: this battle's)
        """
        async with TABLES.as_gm(interaction, write=False) as table:
            sides = (await table.documents.get(Battle, table.channel) or Battle()).secondary
        for side, typed in zip(Side, (allies, enemies), strict=True):
            sides = forecast.supposing(sides, side, typed) if typed else sides
        if not sides.contested:
            raise RuleError(
                "A forecast needs minions on both sides. Set the battle up, or type a side as "
                "heads at Prowess, such as enemies:20 at 3."
            )
        found, chart = await Igor.of(interaction).workers.run(
            interaction, Lane.SIMULATION, jobs.battle_forecast, sides, table.house_rules
        )
        await reply(interaction, forecast_card.forecast(found, chart))

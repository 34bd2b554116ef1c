"""/battle forecast"""

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cards.genius import odds as cards
from bot.cogs.genius.common import TABLES
from bot.flow.client import Igor
from bot.flow.exchange import reply
from bot.flow.handlers import command
from bot.flow.workers.lanes import Lane
from bot.heavy import genius as heavy
from rules.errors import RuleError
from rules.genius import forecast
from rules.genius.combatants import Battle
from rules.genius.secondary import Side

Groups = Range[str, 1, 200]


class Forecasts(Cog):
    @command("forecast", private=True)
    async def forecast_(
        self, interaction: Interaction, allies: Groups | None = None, enemies: Groups | None = None
    ) -> None:
        """The chances of the next tick, and the outlook to the secondary battle's end (GM)

        Args:
            allies: Heads at Prowess, such as 12 at 1, 8 at 3 (default: this battle's)
            enemies: Likewise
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
        found = await Igor.of(interaction).workers.run(
            interaction, Lane.SIMULATION, heavy.battle_forecast, sides, table.house_rules
        )
        await reply(interaction, cards.battle_forecast(found))

"""/battle forecast"""

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.battle import encounter_cards, encounters, forecast_cards, jobs
from bot.cogs.genius.battle.encounters import EncounterName
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import everyone
from bot.core.answers import Answer, Later
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.client import Igor
from bot.core.work.lanes import Lane
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.battle import forecast, sizing
from rules.genius.battle.combatants import Battle
from rules.genius.battle.encounters import Encounter
from rules.genius.battle.secondary import SIDES, Secondary, Side
from rules.genius.sheet.genius import Genius

Groups = Range[str, 1, 200]


class Forecasts(Cog):
    @TABLES.command("forecast", gm=True, write=False, private=True)
    async def forecast_(
        self,
        table: GeniusTable,
        allies: Groups | None = None,
        enemies: Groups | None = None,
        encounter: EncounterName | None = None,
    ) -> Answer:
        """Show the odds of the minions' battle, or size up an encounter (GM)

        Args:
            allies: Heads at Prowess, such as 12 at 1, 8 at 3 (default: this battle's)
            enemies: Heads at Prowess, such as 20 at 2 (default: this battle's)
            encounter: A prepared encounter to try the party against
        """
        if encounter:
            return await _size_up(table, await encounters.find(table, encounter), allies, enemies)
        battle = await table.documents.get(Battle, table.channel) or Battle()
        return _forecast(table, _supposing(battle.secondary, allies, enemies))

    @TABLES.control(encounter_cards.SIZE_UP, gm=True, write=False, private=True)
    async def size_up(self, table: GeniusTable, click: Click) -> Answer:
        return await _size_up(table, await table.clicked(Encounter, click))


def _supposing(sides: Secondary, allies: str | None, enemies: str | None) -> Secondary:
    for side, typed in zip(SIDES, (allies, enemies), strict=True):
        sides = forecast.supposing(sides, side, typed) if typed else sides
    return sides


def _forecast(table: GeniusTable, sides: Secondary) -> Answer:
    if not sides.contested:
        raise RuleError(
            "A forecast needs minions on both sides. Set the battle up, or type a side as "
            "heads at Prowess, such as enemies:20 at 3."
        )
    interaction, rules = table.interaction, table.house_rules

    async def work() -> Card:
        found, chart = await Igor.of(interaction).workers.run(
            interaction, Lane.SIMULATION, jobs.battle_forecast, sides, rules
        )
        return forecast_cards.minions_card(found, chart, rules)

    return Later(work)


async def _size_up(
    table: GeniusTable, encounter: Encounter, allies: str | None = None, enemies: str | None = None
) -> Answer:
    interaction, rules, listed = table.interaction, table.house_rules, await everyone.party(table)
    ids = [one.id for one in listed if one.id in encounter.cast] or [one.id for one in listed]
    limits.ROWS.check(len(ids))
    party = [
        one for one in (await table.documents.several(Genius, ids)).values() if not one.is_dead
    ]
    sides = _supposing(encounter.secondary, allies, enemies)
    sides = sizing.with_beholden(sides, party, rules)
    if sides.groups and not any(row.side is Side.ENEMIES for row in encounter.rows):
        return _forecast(table, sides)
    sheets = await table.documents.several(Genius, encounter.cast)
    supposed = encounter.but(secondary=sides)

    async def work() -> Card:
        found = await Igor.of(interaction).workers.run(
            interaction, Lane.SIMULATION, jobs.size_up, supposed, sheets, party, rules
        )
        return forecast_cards.sizing_card(supposed, *found)

    return Later(work)

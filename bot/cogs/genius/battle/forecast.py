"""/battle forecast"""

from functools import partial

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.battle import jobs, secondary_cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.answers import Answer
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from bot.core.client import Igor
from bot.core.exchange import reply
from bot.core.work.lanes import Lane
from rules import names
from rules.errors import RuleError
from rules.genius.battle import forecast
from rules.genius.battle.combatants import Battle
from rules.genius.battle.forecast import Forecast
from rules.genius.battle.secondary import SIDES, Secondary, Side, TickOutcome
from rules.genius.house_rules import GeniusRules

Groups = Range[str, 1, 200]

_TURNS_LISTED = 1, 3, 5, forecast.TURNS
_TICK_ORDER: tuple[tuple[TickOutcome, Side | None], ...] = (
    ("breakthrough", Side.ALLIES),
    ("tide shift", Side.ALLIES),
    ("stalemate", None),
    ("tide shift", Side.ENEMIES),
    ("breakthrough", Side.ENEMIES),
)


class Forecasts(Cog):
    @TABLES.command("forecast", gm=True, write=False, private=True)
    async def forecast_(
        self, table: GeniusTable, allies: Groups | None = None, enemies: Groups | None = None
    ) -> Answer:
        """Show the odds of the minions' battle, for the next ten turns (GM)

        Args:
            allies: Heads at Prowess, such as 12 at 1, 8 at 3 (default: this battle's)
            enemies: Heads at Prowess, such as 20 at 2 (default: this battle's)
        """
        sides = (await table.documents.get(Battle, table.channel) or Battle()).secondary
        for side, typed in zip(SIDES, (allies, enemies), strict=True):
            sides = forecast.supposing(sides, side, typed) if typed else sides
        if not sides.contested:
            raise RuleError(
                "A forecast needs minions on both sides. Set the battle up, or type a side as "
                "heads at Prowess, such as enemies:20 at 3."
            )
        return partial(_run_and_show, sides, table.house_rules)


async def _run_and_show(sides: Secondary, rules: GeniusRules, interaction: Interaction) -> None:
    found, chart = await Igor.of(interaction).workers.run(
        interaction, Lane.SIMULATION, jobs.battle_forecast, sides, rules
    )
    await reply(interaction, _card(found, chart, rules))


def _card(found: Forecast, chart: bytes, rules: GeniusRules) -> Card:
    next_tick = (
        f"**{text.percent(found.next_tick.get((outcome, winner), 0), decimals=1)}** {outcome}"
        + (f" for the {winner}" if winner else "")
        for outcome, winner in _TICK_ORDER
    )
    through = (
        f"After {names.count(turn, 'turn')}: "
        + ", ".join(f"**{found.turns[side][turn - 1].through:,.1f}** {side}" for side in SIDES)
        for turn in _TURNS_LISTED
    )
    simulated = (
        f"From {forecast.RUNS:,} simulated battles; each chance is within {forecast.MARGIN:.1%}, "
        "19 times in 20."
    )
    return Card(
        title="Forecast",
        tone=Tone.WAITING,
        fields=[
            Field(f"Within {forecast.TURNS} turns", "\n".join(_endings(found))),
            Field("How many get through, on average", "\n".join(through)),
            Field("The next tick", "\n".join(next_tick)),
            *secondary_cards.sides(found.sides, rules),
        ],
        files={"forecast.png": chart},
        footer="Exact, if no minion falls or leaves meanwhile." if found.is_exact else simulated,
    )


def _endings(found: Forecast) -> list[str]:
    endings = {}
    for side in SIDES:
        last = found.turns[side][-1]
        endings[f"the {side} break through"] = last.breakthrough
        if last.emptied:
            endings[f"the {side}' line empties, leaving the {side.other} unopposed"] = last.emptied
    endings["they are still fighting"] = max(0, 1 - sum(endings.values()))
    return [f"**{text.percent(chance)}** {ending}" for ending, chance in endings.items()]

"""The secondary battle's forecast, for a worker. It never touches the table's dice."""

import random

from bot.core.work import charts
from rules.genius.battle import forecast
from rules.genius.battle.forecast import Forecast
from rules.genius.battle.secondary import Secondary
from rules.genius.house_rules import GeniusRules


def battle_forecast(sides: Secondary, rules: GeniusRules) -> tuple[Forecast, bytes]:
    # Seeded, so that asking twice gives one answer.
    generator = random.Random(0)  # noqa: S311
    found = forecast.forecast(sides, rules, lambda faces: int(generator.random() * faces) + 1)
    series = {
        side.title(): {turn: outlook.breakthrough for turn, outlook in enumerate(turns, start=1)}
        for side, turns in found.turns.items()
    }
    return found, charts.bars("Chance of a breakthrough by turn", series, label="{:.0%}")

"""The secondary battle's forecast, for a worker. It never touches the table's dice."""

import random

from bot.core.work import charts
from rules.genius.battle import forecast
from rules.genius.battle.forecast import Forecast
from rules.genius.battle.secondary import Secondary, Side
from rules.genius.house_rules import GeniusRules


def battle_forecast(sides: Secondary, rules: GeniusRules) -> tuple[Forecast, bytes]:
    # Seeded, so that asking twice gives one answer.
    generator = random.Random(0)  # noqa: S311
    found = forecast.forecast(sides, rules, lambda faces: int(generator.random() * faces) + 1)
    outlook = [_ends_favouring(side, found) for side in Side]
    return found, charts.shares("How the minions' battle ends", outlook, margin=found.margin)


def _ends_favouring(side: Side, found: Forecast) -> dict[str, float]:
    return {
        f"{side.title()} break\nthrough": found.endings.get(("breakthrough", side), 0),
        f"{side.other.title()}' line\nempties": found.endings.get(("spent", side.other), 0),
    }

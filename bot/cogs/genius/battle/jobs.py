"""The secondary battle's forecast, for a worker. It never touches the table's dice."""

import random

from rules.genius.battle import forecast
from rules.genius.battle.forecast import Forecast
from rules.genius.battle.secondary import Secondary
from rules.genius.house_rules import GeniusRules


def battle_forecast(sides: Secondary, rules: GeniusRules) -> Forecast:
    # Seeded, so that asking twice gives one answer.
    generator = random.Random(0)  # noqa: S311
    return forecast.forecast(sides, rules, lambda faces: int(generator.random() * faces) + 1)

"""Forecasts, for a worker. They never touch the table's dice."""

import random
from collections.abc import Mapping, Sequence

from bot.core.work import charts
from rules.dice import Dice
from rules.genius.battle import forecast, sizing
from rules.genius.battle.encounters import Encounter
from rules.genius.battle.forecast import Forecast
from rules.genius.battle.secondary import Secondary
from rules.genius.battle.sizing import Sizing
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius


def battle_forecast(sides: Secondary, rules: GeniusRules) -> tuple[Forecast, bytes]:
    found = forecast.forecast(sides, rules, _seeded_dice())
    series = {
        side.title(): {turn: outlook.breakthrough for turn, outlook in enumerate(turns, start=1)}
        for side, turns in found.turns.items()
    }
    return found, charts.bars("Chance of a breakthrough by turn", series, label="{:.0%}")


def size_up(
    encounter: Encounter, sheets: Mapping[int, Genius], party: Sequence[Genius], rules: GeniusRules
) -> tuple[Sizing, Forecast | None, bytes]:
    sides, dice = encounter.secondary, _seeded_dice()
    found = sizing.size_up(sizing.rehearsal(encounter, sheets, party, rules), dice)
    minions = forecast.forecast(sides, rules, dice) if sides.contested else None
    shown = found.decided_by(0.95) or sizing.MOST_TURNS
    series = {
        side.title(): dict(enumerate(one.wins[: max(shown, 3)], start=1))
        for side, one in found.sides.items()
    }
    return found, minions, charts.bars("Chance to have won by turn", series, label="{:.0%}")


def _seeded_dice() -> Dice:
    """Asking twice gives one answer."""
    generator = random.Random(0)  # noqa: S311
    return lambda faces: int(generator.random() * faces) + 1

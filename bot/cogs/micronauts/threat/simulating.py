"""Runs forecasts in a worker, and warns the GM who starts a hopeless battle."""

import random
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from discord import Interaction

from bot.cogs.micronauts.threat import cards
from bot.core.client import Igor
from bot.core.exchange import reply
from bot.core.work.lanes import Lane
from rules.dice import Dice
from rules.errors import RuleError
from rules.micronauts.fights.fight import Arena
from rules.micronauts.threat import forecast, matchups
from rules.micronauts.threat.forecast import Forecast, Matchup

WARN_BELOW = 1 / 3


def seeded_dice() -> Dice:
    """Return dice that can be sent to a worker, seeded so that a question has one answer."""
    return partial(random.Random(0).randint, 1)  # noqa: S311


async def run(interaction: Interaction, fights: Sequence[Matchup], arena: Arena) -> list[Forecast]:
    return await Igor.of(interaction).workers.run(
        interaction, Lane.SIMULATION, forecast.simulate_each, fights, arena.rules, seeded_dice()
    )


async def warn_if_hopeless(interaction: Interaction, planned: Arena) -> None:
    # The battle has begun, so a busy worker is no reason to refuse anything.
    with suppress(RuleError):
        [result] = await run(interaction, matchups.of(planned, villains=False), planned)
        if result.win < WARN_BELOW:
            await reply(interaction, cards.warning(result, planned))

"""What a secondary battle is likely to do: exactly for one tick, and by simulation to its end."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate, zip_longest
from math import prod, sqrt
from statistics import fmean

from rules import names
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import secondary
from rules.genius.battle.secondary import BREAKTHROUGH_MARGIN, Minions, Secondary, Side
from rules.genius.house_rules import GeniusRules
from rules.genius.odds import odds

MOST_RUNS = 2000
FEWEST_RUNS = 200
TICK_BUDGET = 10_000

Event = tuple[str, Side | None]
"""A tick's outcome and its winner, or how a battle ended and for whom."""

_GROUP = re.compile(r"(\d{1,9}) ?(?:at|x|×|@|p|prowess) ?(10|\d)")


@dataclass(frozen=True)
class Forecast:
    sides: Secondary
    next_tick: dict[Event, float]
    endings: dict[Event, float]
    ticks: float
    through: dict[Side, float]
    runs: int

    @property
    def margin(self) -> float:
        """The widest that a 95% interval around a simulated share can be."""
        return 1.96 * sqrt(0.25 / self.runs)


def supposing(battle: Secondary, side: Side, typed: str) -> Secondary:
    """The battle with one side replaced by groups typed as `12 at 1, 8 at 3`."""
    battle = battle.but(groups=tuple(battle.of(side.other)))
    for index, text in enumerate(re.split("[,+;]", names.key(typed)), start=1):
        if not (group := _GROUP.fullmatch(text.strip())):
            raise RuleError(f"Igor cannot read '{text}'. Give heads and Prowess: 12 at 1, 8 at 3.")
        new = Minions(
            name=f"{side.title()} {index}", side=side, line=int(group[1]), prowess=int(group[2])
        )
        battle, _ = secondary.muster(battle, new)
    return battle


def next_tick(battle: Secondary) -> dict[Event, float]:
    allies, enemies = (_successes(battle, side) for side in Side)
    chances: dict[Event, float] = defaultdict(float)
    for ours, our_chance in enumerate(allies):
        for theirs, their_chance in enumerate(enemies):
            margin = ours - theirs
            winner = None if not margin else Side.ALLIES if margin > 0 else Side.ENEMIES
            won = "breakthrough" if abs(margin) >= BREAKTHROUGH_MARGIN else "tide shift"
            chances[won if margin else "stalemate", winner] += our_chance * their_chance
    return dict(chances)


def forecast(battle: Secondary, rules: GeniusRules, dice: Dice) -> Forecast:
    """The simulation plays the real rule, until a breakthrough or until a side's line is empty."""
    endings: Counter[Event] = Counter()
    ends: list[Secondary] = []
    ticks = 0
    while len(ends) < FEWEST_RUNS or (len(ends) < MOST_RUNS and ticks < TICK_BUDGET):
        state, last = secondary.tick(battle, rules, dice)
        while state.contested:
            state, last = secondary.tick(state, rules, dice)
        endings["breakthrough" if last.outcome == "breakthrough" else "spent", last.winner] += 1
        ends.append(state)
        ticks += state.ticks - battle.ticks
    return Forecast(
        sides=battle,
        next_tick=next_tick(battle),
        endings={event: count / len(ends) for event, count in endings.items()},
        ticks=ticks / len(ends),
        through={
            side: fmean(_through(end, side) for end in ends) - _through(battle, side)
            for side in Side
        },
        runs=len(ends),
    )


def _through(battle: Secondary, side: Side) -> int:
    return sum(group.through for group in battle.of(side))


def _successes(battle: Secondary, side: Side) -> list[float]:
    """Number Rank's successes plus the best of the Prowess rolls."""
    rank = odds.successes(secondary.number_rank(battle.holding(side)))
    at_most = (accumulate(odds.successes(rating)) for rating in battle.prowess_ratings(side))
    best_at_most = [prod(column) for column in zip_longest(*at_most, fillvalue=1.0)] or [1.0]
    best = [high - low for low, high in zip([0.0, *best_at_most], best_at_most, strict=False)]
    total = [0.0] * (len(rank) + len(best))
    for first, first_chance in enumerate(rank):
        for second, second_chance in enumerate(best):
            total[first + second] += first_chance * second_chance
    return total

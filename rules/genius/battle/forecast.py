"""What a secondary battle is likely to do: exactly for one tick, and by simulation to its end."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, zip_longest
from math import prod, sqrt

from rules import names
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import secondary
from rules.genius.battle.secondary import Minions, Secondary, Side
from rules.genius.dice import odds
from rules.genius.house_rules import GeniusRules

MOST_RUNS = 4000
FEWEST_RUNS = 1000
TICK_BUDGET = 60_000
_FINE_DIE = 2**40
"""One throw of it picks a side's successes from their exact chances."""

Event = tuple[str, Side | None]
"""A tick's outcome and its winner; or how a battle ended, and who won its last tick.

A side is "spent" when it has pushed its last head through, which leaves the other unopposed.
"""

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
    allies, enemies = (_successes(*_Line(battle, side).pools) for side in Side)
    chances: dict[Event, float] = defaultdict(float)
    for ours, our_chance in enumerate(allies):
        for theirs, their_chance in enumerate(enemies):
            margin = ours - theirs
            winner = None if not margin else Side.ALLIES if margin > 0 else Side.ENEMIES
            chances[secondary.outcome_of(abs(margin)), winner] += our_chance * their_chance
    return dict(chances)


def forecast(battle: Secondary, rules: GeniusRules, dice: Dice) -> Forecast:
    """Plays until a breakthrough, or until a side's line is empty."""
    endings: Counter[Event] = Counter()
    through: Counter[Side] = Counter()
    runs = ticks = 0
    while runs < FEWEST_RUNS or (runs < MOST_RUNS and ticks < TICK_BUDGET):
        allies, enemies = (_Line(battle, side) for side in Side)
        ending = None
        while ending is None:
            ending = _tick(allies, enemies, rules, dice)
            ticks += 1
        endings[ending] += 1
        through.update({line.side: line.through for line in (allies, enemies)})
        runs += 1
    return Forecast(
        sides=battle,
        next_tick=next_tick(battle),
        endings={event: count / runs for event, count in endings.items()},
        ticks=ticks / runs,
        through={side: through[side] / runs for side in Side},
        runs=runs,
    )


class _Line:
    """One side in one simulated battle. It is changed in place, for speed."""

    def __init__(self, battle: Secondary, side: Side) -> None:
        self.side, self.through = side, 0
        self.heads = secondary.on_line(battle, side)
        self.holding = battle.holding(side)
        self.rank = secondary.number_rank(self.holding)
        self._prowess = {group.name: group.prowess for group in battle.of(side)}
        self._ratings = self._ratings_left()

    @property
    def pools(self) -> tuple[int, frozenset[int]]:
        return self.rank, self._ratings

    def roll(self, dice: Dice) -> int:
        return bisect(_at_most(self.rank, self._ratings), (dice(_FINE_DIE) - 1) / _FINE_DIE)

    def push(self, pushed: dict[str, int]) -> None:
        for name, count in pushed.items():
            self.through += count
            self.holding -= count
            self.heads[name] -= count
            if not self.heads[name]:
                del self.heads[name]
                self._ratings = self._ratings_left()
        self.rank = secondary.number_rank(self.holding)

    def _ratings_left(self) -> frozenset[int]:
        return frozenset(self._prowess[name] for name in self.heads) - {0}


def _tick(allies: _Line, enemies: _Line, rules: GeniusRules, dice: Dice) -> Event | None:
    """`secondary.tick`, without the dice and the record of them. Gives any ending."""
    ours, theirs = allies.roll(dice), enemies.roll(dice)
    winner, margin = allies if ours > theirs else enemies, abs(ours - theirs)
    outcome = secondary.outcome_of(margin)
    if outcome == "breakthrough":
        winner.through += winner.holding
        return outcome, winner.side
    if outcome == "tide shift":
        cap = secondary.push_cap(max(ours, theirs), margin, rules)
        winner.push(secondary.draw_pushers(winner.heads, min(winner.rank, cap), dice))
    return None if winner.holding else ("spent", winner.side)


@cache
def _at_most(rank: int, ratings: frozenset[int]) -> list[float]:
    return list(accumulate(_successes(rank, ratings)))


def _successes(rank: int, ratings: frozenset[int]) -> list[float]:
    """Number Rank's successes plus the best of the Prowess rolls."""
    number = odds.successes(rank)
    at_most = (accumulate(odds.successes(rating)) for rating in sorted(ratings))
    best_at_most = [prod(column) for column in zip_longest(*at_most, fillvalue=1.0)] or [1.0]
    best = [high - low for low, high in zip([0.0, *best_at_most], best_at_most, strict=False)]
    total = [0.0] * (len(number) + len(best))
    for first, first_chance in enumerate(number):
        for second, second_chance in enumerate(best):
            total[first + second] += first_chance * second_chance
    return total

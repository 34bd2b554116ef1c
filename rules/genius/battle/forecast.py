"""What a secondary battle is likely to do in the next ten turns, if no minion falls meanwhile.

Where the line holds, each side rolls the same dice every turn, so the chances are exact. Where it
thins, the dice depend on which minions have left, so the battle is simulated.
"""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product, zip_longest
from math import prod, sqrt
from typing import NamedTuple

from rules import names
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import secondary
from rules.genius.battle.secondary import SIDES, Minions, Secondary, Side, Strength, TickOutcome
from rules.genius.dice import odds
from rules.genius.house_rules import GeniusRules

TURNS = 10
RUNS = 4000
_FINE_DIE = 2**40
"""One throw of it picks a number of successes from their exact chances."""

_GROUP = re.compile(r"(\d{1,9}) ?(?:at|x|×|@|p|prowess) ?(10|\d)")


class Outlook(NamedTuple):
    """One side's prospects, from now to the end of some turn."""

    breakthrough: float
    """The chance that it has broken through."""
    through: float
    """The average number who have left its line for the main battle, in a breakthrough too."""
    emptied: float = 0
    """The chance that it has pushed its last head through, which leaves the other unopposed."""


@dataclass(frozen=True)
class Forecast:
    sides: Secondary
    next_tick: dict[tuple[TickOutcome, Side | None], float]
    """The chance of each outcome and winner."""
    turns: dict[Side, list[Outlook]]
    is_exact: bool


class _TickResult(NamedTuple):
    outcome: TickOutcome
    winner: Side | None
    cap: int


def margin(runs: int) -> float:
    """Return the widest that a 95% interval around a simulated chance can be."""
    return 1.96 * sqrt(0.25 / runs)


def pick(at_most: Sequence[float], dice: Dice) -> int:
    """Draw a number, given the chance of at most 0, 1, 2 ..."""
    return bisect(at_most, (dice(_FINE_DIE) - 1) / _FINE_DIE)


def supposing(battle: Secondary, side: Side, typed: str) -> Secondary:
    """Return the battle with one side replaced by groups typed as `12 at 1, 8 at 3`."""
    battle = battle.but(groups=tuple(battle.of(side.other)))
    for index, text in enumerate(re.split("[,+;]", names.key(typed)), start=1):
        if not (group := _GROUP.fullmatch(text.strip())):
            raise RuleError(f"Igor cannot read '{text}'. Give heads and Prowess: 12 at 1, 8 at 3.")
        new = Minions(
            name=f"{side.title()} {index}", side=side, line=int(group[1]), prowess=int(group[2])
        )
        battle, _ = secondary.muster(battle, new)
    return battle


def forecast(battle: Secondary, rules: GeniusRules, dice: Dice) -> Forecast:
    """Forecast the next tick and the next ten turns. The dice are only for a simulation."""
    chances = _tick_chances(battle, rules)
    next_tick: dict[tuple[TickOutcome, Side | None], float] = defaultdict(float)
    for result, chance in chances.items():
        next_tick[result.outcome, result.winner] += chance
    is_exact = rules.battle_line == "holds"
    if is_exact:
        turns = {side: list(_calculate(battle, side, chances, rules)) for side in SIDES}
    else:
        turns = _simulate(battle, rules, dice)
    return Forecast(battle, dict(next_tick), turns, is_exact)


def _tick_chances(battle: Secondary, rules: GeniusRules) -> dict[_TickResult, float]:
    strengths = (battle.strength(side, rules) for side in SIDES)
    spreads = (enumerate(_successes(one.rank, one.ratings)) for one in strengths)
    chances: dict[_TickResult, float] = defaultdict(float)
    for (allies, allies_chance), (enemies, enemies_chance) in product(*spreads):
        chances[_result_of(allies, enemies, rules)] += allies_chance * enemies_chance
    return chances


def _result_of(allies: int, enemies: int, rules: GeniusRules) -> _TickResult:
    lead = abs(allies - enemies)
    winner = None if not lead else Side.ALLIES if allies > enemies else Side.ENEMIES
    cap = secondary.push_cap(max(allies, enemies), lead, rules)
    return _TickResult(secondary.outcome_of(lead), winner, cap)


def _calculate(
    battle: Secondary, side: Side, chances: dict[_TickResult, float], rules: GeniusRules
) -> Iterator[Outlook]:
    """Yield a side's exact outlook after each turn, for a line that holds."""
    rank, most = battle.strength(side, rules).rank, battle.free_to_push(side, rules)
    # The chance that the battle goes on, by how many of this side have pushed through.
    ongoing = {0: 1.0}
    breakthrough = through_if_ended = 0.0
    for _ in range(TURNS):
        following: dict[int, float] = defaultdict(float)
        for (pushed, so_far), (result, now) in product(ongoing.items(), chances.items()):
            chance, won = so_far * now, result.winner is side
            if result.outcome != "breakthrough":
                pushing = min(rank, result.cap) if won else 0
                following[min(pushed + pushing, most)] += chance
            elif won:
                breakthrough += chance
                through_if_ended += chance * battle.holding(side)
            else:
                through_if_ended += chance * pushed
        ongoing = following
        through_if_not = sum(pushed * chance for pushed, chance in ongoing.items())
        yield Outlook(breakthrough, through_if_ended + through_if_not)


def _simulate(battle: Secondary, rules: GeniusRules, dice: Dice) -> dict[Side, list[Outlook]]:
    """Average each side's outlook after each turn over many battles, for a line that thins."""
    seen: dict[Side, list[list[Outlook]]] = {side: [[] for _ in range(TURNS)] for side in SIDES}
    for _ in range(RUNS):
        lines = {side: _ThinningLine(battle, side) for side in SIDES}
        for turn in range(TURNS):
            if all(line.strength.heads for line in lines.values()):
                allies, enemies = (line.roll(dice) for line in lines.values())
                result = _result_of(allies, enemies, rules)
                if result.winner:
                    lines[result.winner].win(result, dice)
            for side, line in lines.items():
                seen[side][turn].append(line.outlook)
    return {side: list(map(_average, seen[side])) for side in SIDES}


def _average(outlooks: list[Outlook]) -> Outlook:
    return Outlook(*(sum(figures) / len(outlooks) for figures in zip(*outlooks, strict=True)))


class _ThinningLine:
    """One side in one simulated battle. `secondary.tick` is too slow to play thousands."""

    def __init__(self, battle: Secondary, side: Side) -> None:
        self._heads = secondary.on_line(battle, side)
        self._prowess = {group.name: group.prowess for group in battle.of(side)}
        self.strength = self._strength_left()
        self.outlook = Outlook(breakthrough=0, through=0)

    def roll(self, dice: Dice) -> int:
        return pick(_at_most(self.strength.rank, self.strength.ratings), dice)

    def win(self, result: _TickResult, dice: Dice) -> None:
        broke = result.outcome == "breakthrough"
        count = self.strength.heads if broke else min(self.strength.rank, result.cap)
        pushed = self._heads if broke else secondary.draw_pushers(self._heads, count, dice)
        left = ((name, heads - pushed.get(name, 0)) for name, heads in self._heads.items())
        self._heads = {name: heads for name, heads in left if heads}
        self.strength = self._strength_left()
        self.outlook = Outlook(broke, self.outlook.through + count, not (broke or self._heads))

    def _strength_left(self) -> Strength:
        return Strength.of((heads, self._prowess[name]) for name, heads in self._heads.items())


@cache
def _at_most(rank: int, ratings: tuple[int, ...]) -> list[float]:
    return list(accumulate(_successes(rank, ratings)))


def _successes(rank: int, ratings: tuple[int, ...]) -> list[float]:
    """Return the chance of each total: Number Rank's successes plus the best Prowess roll's."""
    number = odds.successes(rank)
    at_most = (accumulate(odds.successes(rating)) for rating in ratings)
    best_at_most = [prod(column) for column in zip_longest(*at_most, fillvalue=1.0)] or [1.0]
    best = [high - low for low, high in zip([0.0, *best_at_most], best_at_most, strict=False)]
    total = [0.0] * (len(number) + len(best))
    for first, first_chance in enumerate(number):
        for second, second_chance in enumerate(best):
            total[first + second] += first_chance * second_chance
    return total

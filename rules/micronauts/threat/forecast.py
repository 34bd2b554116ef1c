"""Fights played out many times over by the real rules, to see how they tend to go."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from rules.dice import Dice
from rules.micronauts.dice.pools import Pool
from rules.micronauts.fights import clash
from rules.micronauts.fights.clash import Assist, Clash, Combatant
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.wounds.ladder import Ladder

MOST_TRIALS = 4000
FEWEST_TRIALS = 5
MOST_ROUNDS = 100
EFFORT = 250_000
"""Dice to resolve before stopping short of the most trials. It keeps any forecast quick."""
_Z = 1.96


@dataclass(frozen=True)
class Matchup:
    """The players' side against either extras or one rival."""

    party: tuple[Combatant, ...]
    foes: Pool = ()
    rival: Combatant | None = None
    assists: tuple[Assist, ...] = ()
    """Interference, which lasts for the first round only."""

    @property
    def everyone(self) -> tuple[Combatant, ...]:
        return (*self.party, self.rival) if self.rival else self.party


@dataclass(frozen=True)
class Toll:
    """What one persona can expect."""

    steps: float
    grit: float
    out: float


@dataclass(frozen=True)
class Forecast:
    trials: int
    win: float
    undecided: float
    mean_rounds: float
    most_rounds: int
    """Nine fights in ten are over by then."""
    tolls: dict[int, Toll]

    @property
    def margin(self) -> float:
        """The farther end of Wilson's 95% interval, which stays honest near 0% and 100%."""
        shrink = 1 + _Z**2 / self.trials
        centre = (self.win + _Z**2 / (2 * self.trials)) / shrink
        variance = self.win * (1 - self.win) / self.trials + (_Z / (2 * self.trials)) ** 2
        return abs(centre - self.win) + _Z * sqrt(variance) / shrink


def simulate_each(several: Sequence[Matchup], rules: MicronautsRules, dice: Dice) -> list[Forecast]:
    return [simulate(one, rules, dice, EFFORT // len(several)) for one in several]


def simulate(
    matchup: Matchup, rules: MicronautsRules, dice: Dice, effort: int = EFFORT
) -> Forecast:
    outcomes: Counter[bool | None] = Counter()
    lengths: list[int] = []
    ends: list[dict[int, Combatant]] = []
    while len(ends) < FEWEST_TRIALS or (effort > 0 and len(ends) < MOST_TRIALS):
        trial = _Trial(matchup, rules, dice)
        outcomes[trial.play()] += 1
        lengths.append(trial.rounds)
        ends.append(trial.state)
        effort -= trial.effort
    trials = len(ends)
    return Forecast(
        trials=trials,
        win=outcomes[True] / trials,
        undecided=outcomes[None] / trials,
        mean_rounds=sum(lengths) / trials,
        most_rounds=sorted(lengths)[trials * 9 // 10],
        tolls={
            one.id: Toll(
                steps=sum(end[one.id].rung - one.rung for end in ends) / trials,
                grit=sum(one.grit - end[one.id].grit for end in ends) / trials,
                out=sum(end[one.id].rung == rules.ladder.out for end in ends) / trials,
            )
            for one in matchup.everyone
        },
    )


class _Trial:
    """One fight, to its end."""

    def __init__(self, matchup: Matchup, rules: MicronautsRules, dice: Dice) -> None:
        self.state = {one.id: one for one in matchup.everyone}
        self.rounds = self.effort = 0
        self._matchup, self._rules, self._dice = matchup, rules, dice
        self._foes = matchup.foes

    def play(self) -> bool | None:
        """Play the fight, and return whether the players won, or None if it would not end."""
        ladder = self._rules.ladder
        while any(self.state[one.id].rung < ladder.out for one in self._matchup.party):
            if self._opposition_is_down():
                return True
            if self.rounds == MOST_ROUNDS:
                return None
            pool_roll, resisted = self._round(() if self.rounds else self._matchup.assists)
            self.rounds += 1
            for roll in pool_roll, *resisted.values():
                self.effort += len(roll.lead) + len(roll.opposition)
            for id_, roll in resisted.items():
                self.state[id_] = wounded(self.state[id_], len(roll.remaining), ladder)
        return False

    def _opposition_is_down(self) -> bool:
        if rival := self._matchup.rival:
            return self.state[rival.id].rung == self._rules.ladder.out
        return not self._foes

    def _round(self, assists: tuple[Assist, ...]) -> Clash:
        everyone = list(self.state.values())
        if self._matchup.rival:
            hero, rival = everyone
            return clash.duel(hero, rival, assists, self._rules, self._dice)
        away = {one.helper for one in assists}
        party = [
            one._replace(full_pool=(), ward=None) if one.id in away else one for one in everyone
        ]
        roll = clash.battle(party, self._foes, self._rules, self._dice)
        self._foes = tuple(die.sides for die in roll.clash.remaining)
        return roll


def wounded(one: Combatant, steps: int, ladder: Ladder) -> Combatant:
    """Apply a wound. Grit is spent as soon as it helps, and kept if they would fall anyway."""
    if not steps:
        return one
    grit = min(one.grit, steps)
    rung = ladder.down(one.rung, steps - grit)
    spent = 0 if rung == ladder.out else grit
    return one._replace(rung=rung, grit=one.grit - spent)

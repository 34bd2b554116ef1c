"""The exact odds of an attack before it is made, as far as the asker may know the target."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rules.genius.battle import attack, attack_pool
from rules.genius.battle.attack_pool import Aimed, Swing
from rules.genius.battle.combatants import Battlefield, Fighter
from rules.genius.conditions import blows, figures
from rules.genius.dice.pools import Pool
from rules.genius.health import injury
from rules.genius.health.track import Damage, Track, Wound
from rules.genius.odds import odds


@dataclass(frozen=True)
class Outlook:
    pool: Pool
    """The first attacker's."""
    hit: float
    """The chance of at least one hit, or of a hold."""
    damage: float
    drop: float | None
    """The chance that they, or one of their row, go down. None where it cannot be said."""
    is_whole: bool
    """False where it leaves out the target's Defense and armor, which the asker may not know."""
    unopposed: bool


class _Standing(NamedTuple):
    """How the target stands between two blows."""

    damage: Damage
    met: int
    """The blows that have come at the member who is being hit."""
    fallen: int


def outlook(fight: Battlefield, swing: Swing, target: Fighter) -> Outlook:
    aimed, count = attack_pool.against(swing, target), swing.blow.count
    is_whole = fight.for_gm or target.owner is not None
    pool = aimed.pool if is_whole else aimed.own
    if swing.approach.grapple:
        hold = 1.0 if aimed.unopposed else 1 - _spread(pool, unopposed=False)[0]
        return Outlook(pool, hold, 0, None, is_whole, aimed.unopposed)
    if is_whole:
        return _Volley(fight, swing, target).outlook()
    spread = _spread(pool, unopposed=aimed.unopposed)
    mean = sum(amount * chance for amount, chance in enumerate(spread))
    return Outlook(pool, 1 - spread[0] ** count, mean * count, None, False, aimed.unopposed)


class _Volley:
    """Follows every way in which the blows can fall, one after another."""

    def __init__(self, fight: Battlefield, swing: Swing, target: Fighter) -> None:
        assert target.track  # noqa: S101
        self._swing, self._target, self._track = swing, target, target.track
        self._first = attack_pool.against(swing, target)
        vulnerable = target.pattern and injury.vulnerability(target.pattern.sheet, swing.source)
        self._kind = Wound.AGGRAVATED if vulnerable else self._first.kind
        self._knocked_out = _spread(figures.stamina(target), unopposed=False)[0]
        self._faints = 1.0
        if target.body:
            self._faints = _spread(injury.wakefulness(target.body), unopposed=False)[0]
        self._spreads: dict[tuple[int, bool], list[float]] = {}
        self._worn = target
        if swing.blow.count > 1:
            battle = blows.afterwards(fight.battle, swing.attacker, target, swing.approach)
            self._worn = replace(target, row=battle.row(target.row.id))

    def outlook(self) -> Outlook:
        count, row = self._swing.blow.count, self._target.row
        ways = {_Standing(self._track.damage, row.attacks_met, 0): 1.0}
        all_miss, damage, untouched = 1.0, 0.0, 1.0
        for blow in range(count):
            all_miss *= self._spread(row.attacks_met + blow, first=not blow)[0]
            following: dict[_Standing, float] = defaultdict(float)
            for standing, weight in ways.items():
                spread = self._spread(standing.met, first=not blow)
                for amount, chance in enumerate(spread):
                    damage += weight * chance * amount
                    for after, share in self._hit(standing, amount):
                        following[after] += weight * chance * share
            untouched = sum(weight for way, weight in following.items() if not way.fallen)
            ways = {way: weight for way, weight in following.items() if way.fallen < row.count}
        drop = max(0.0, 1 - untouched) if self._target.standing else None
        return Outlook(self._first.pool, 1 - all_miss, damage, drop, True, self._first.unopposed)

    def _spread(self, met: int, *, first: bool) -> list[float]:
        if (met, first) not in self._spreads:
            aimed: Aimed = self._first
            if not first:
                worn = replace(self._worn, row=self._worn.row.but(attacks_met=met))
                aimed = attack_pool.against(self._swing, worn)
            self._spreads[met, first] = _spread(aimed.pool, unopposed=aimed.unopposed)
        return self._spreads[met, first]

    def _hit(self, standing: _Standing, amount: int) -> Iterator[tuple[_Standing, float]]:
        after = _wounded(self._track.health, standing.damage, amount, self._kind)
        falls = self._falls(after, amount) if amount else 0.0
        if falls:
            # Beyond the first, the fallen matter only if the row can run out.
            can_run_out = self._target.row.count <= self._swing.blow.count
            yield _Standing(Damage(), 0, standing.fallen + 1 if can_run_out else 1), falls
        if falls < 1:
            yield _Standing(after.damage, standing.met + 1, standing.fallen), 1 - falls

    def _falls(self, track: Track, amount: int) -> float:
        """The chance that the wounds end the fight for whoever took them."""
        target = self._target
        if not target.standing:
            return float(track.is_dead)
        if track.is_dead or track.is_dying or (track.is_full and not target.body):
            return 1.0
        stays_up = 1.0
        if track.is_full:
            stays_up *= 1 - self._faints
        if attack.threatens_knockout(self._swing, target, amount):
            stays_up *= 1 - self._knocked_out
        return 1 - stays_up


def _spread(pool: Pool, *, unopposed: bool) -> list[float]:
    """The chance of each amount of damage."""
    if unopposed:
        return [*[0.0] * max(0, pool.size), 1.0]
    return odds.successes(pool.size, pool.again, rote=pool.rote)


@lru_cache(maxsize=4096)
def _wounded(health: int, damage: Damage, amount: int, kind: Wound) -> Track:
    return Track(health=health, damage=damage).wounded(amount, kind)

"""The exact odds of an attack before it is made, as far as the asker may know the target."""

from collections import defaultdict
from dataclasses import dataclass, replace
from math import prod
from typing import NamedTuple

from rules.genius import explosion
from rules.genius.battle import attack, attack_conditions, attack_pool
from rules.genius.battle.attack_pool import PreparedAttack
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.dice import odds
from rules.genius.dice.pools import Pool
from rules.genius.explosion import Blast
from rules.genius.sheet import injury
from rules.genius.track import Damage, Wound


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


class _Outcome(NamedTuple):
    """What becomes of one person under a run of blows. Each list has an entry for each blow."""

    falls: list[float]
    """The chance that this is the blow that drops them."""
    damage: list[float]
    """What it does on average, counting nothing if they have fallen before it."""
    untouched: float
    """The chance that every blow misses."""


def outlook(fight: Battlefield, prepared: PreparedAttack, target: Fighter) -> Outlook:
    opposed = attack_pool.against(prepared, target)
    is_whole = fight.for_gm or target.owner is not None
    pool = opposed.pool if is_whole else opposed.own
    if prepared.style.grapple:
        hold = 1.0 if opposed.unopposed else 1 - _spread(pool, unopposed=False)[0]
        return Outlook(pool, hold, 0, None, is_whole, opposed.unopposed)
    if blast := prepared.blast:
        armor = explosion.armor_against(target.actor, blast.weapon) if is_whole else 0
        damage = _mean(blast_damage(pool, blast, armor))
        return Outlook(pool, 1 - _spread(pool, unopposed=False)[0], damage, None, is_whole, False)
    if is_whole:
        return _AttackSeries(fight, prepared, target).outlook()
    pools = (attack_pool.against(one, target).own for one in prepared.each)
    spreads = [_spread(one, unopposed=opposed.unopposed) for one in pools]
    hit, damage = 1 - prod(spread[0] for spread in spreads), sum(map(_mean, spreads))
    return Outlook(pool, hit, damage, None, False, opposed.unopposed)


def blast_damage(pool: Pool, blast: Blast, armor: int) -> list[float]:
    """Return the chance of each amount of damage to one victim, counting a miss as none."""
    rating, miss = blast.dice or 0, _spread(pool, unopposed=False)[0]
    more = _spread(explosion.damage_pool(blast), unopposed=not rating)
    spread = [miss, *[0.0] * (rating + len(more))]
    for successes, chance in enumerate(more):
        spread[max(0, rating + successes - armor)] += (1 - miss) * chance
    return spread


class _AttackSeries:
    """Blows that fall one after another: on one member of a row, and when they drop, the next."""

    def __init__(self, fight: Battlefield, prepared: PreparedAttack, target: Fighter) -> None:
        self._fight, self._prepared, self._target = fight, prepared, target
        self._first = attack_pool.against(prepared, target)
        vulnerable = injury.vulnerability(target.actor, prepared.source)
        self._kind = Wound.AGGRAVATED if vulnerable else self._first.kind

    def outlook(self) -> Outlook:
        count, target = self._prepared.options.count, self._target
        later = target
        if count > 1:
            attacker, style = self._prepared.attacker, self._prepared.style
            battle = attack_conditions.afterwards(self._fight.battle, attacker, target, style)
            later = replace(target, row=battle.row(target.row.id))
        first = self._outcome(target, later)
        # What the members behind the first take from 0, 1, 2 ... blows.
        behind = [0.0] * (count + 1)
        if others := min(target.row.count, count) - 1:
            fresh = replace(later, row=later.row.but(damage=Damage(), attacks_met=0))
            each = self._outcome(fresh, fresh)
            for _ in range(others):
                behind = [_expected(each, left, behind) for left in range(count + 1)]
        drop = min(1.0, sum(first.falls)) if target.standing else None
        damage, opposed = _expected(first, count, behind), self._first
        return Outlook(opposed.pool, 1 - first.untouched, damage, drop, True, opposed.unopposed)

    def _outcome(self, member: Fighter, later: Fighter) -> _Outcome:
        """`later` is the member once the first blow has used up any brace."""
        endurance = self._endurance(member)
        knockout = _spread(member.actor.endurance, unopposed=False)[0]
        # The chance of still standing, by the damage taken so far.
        standing = {0: 1.0}
        falls, damage, untouched = [], [], 1.0
        for number, prepared in enumerate(self._prepared.each):
            worn = replace(later, row=later.row.but(attacks_met=member.row.attacks_met + number))
            opposed = attack_pool.against(prepared, worn if number else member)
            spread = _spread(opposed.pool, unopposed=opposed.unopposed)
            following = defaultdict(float, {n: way * spread[0] for n, way in standing.items()})
            for amount, chance in enumerate(spread[1 : len(endurance)], start=1):
                dazed = knockout if attack.threatens_knockout(self._prepared, member, amount) else 0
                for taken, way in standing.items():
                    if (total := taken + amount) < len(endurance):
                        following[total] += way * chance * (1 - dazed) * endurance[total]
            was = sum(standing.values())
            falls.append(max(0.0, was - sum(following.values())))
            damage.append(was * _mean(spread))
            standing, untouched = following, untouched * spread[0]
        return _Outcome(falls, damage, untouched)

    def _endurance(self, member: Fighter) -> list[float]:
        """The chance to stay up after a blow that brings the damage to 0, 1, 2 ... in all.

        The list ends where they are sure to fall. For someone who is down already, that is death.
        """
        actor, chances = member.actor, [1.0]
        track, faints = actor.track, _spread(actor.endurance, unopposed=False)[0]
        while not (track := track.wounded(1, self._kind)).is_dead:
            if not (member.standing and track.is_full):
                chances.append(1.0)
            elif member.row.sheet_id and not track.is_dying:
                chances.append(1 - faints)
            else:
                break
        return chances


def _expected(outcome: _Outcome, left: int, behind: list[float]) -> float:
    """The damage from that many blows, to this member and to those behind them."""
    return sum(outcome.damage[n] + outcome.falls[n] * behind[left - n - 1] for n in range(left))


def _mean(spread: list[float]) -> float:
    return sum(amount * chance for amount, chance in enumerate(spread))


def _spread(pool: Pool, *, unopposed: bool) -> list[float]:
    """The chance of each amount of damage."""
    if unopposed:
        return [*[0.0] * max(0, pool.size), 1.0]
    return odds.successes(pool.size, pool.again, rote=pool.rote)

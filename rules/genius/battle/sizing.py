"""How an encounter is likely to go, if everyone makes their usual attack on a random foe.

Every pool comes from the real attack rules. What a side does at full strength is calculated from
their exact odds. Who wins and who falls depend on the order of events, so those are simulated.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from math import inf, isclose
from typing import NamedTuple

from rules import names
from rules.dice import Dice, draw
from rules.errors import RuleError
from rules.genius import explosion, limits
from rules.genius.battle import (
    ammunition,
    arrivals,
    attack_conditions,
    attack_odds,
    attack_pool,
    automata,
    encounters,
    forecast,
    roster,
    secondary,
)
from rules.genius.battle.attack_options import AttackOptions
from rules.genius.battle.attack_pool import PreparedAttack
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle
from rules.genius.battle.encounters import Arrival, Encounter
from rules.genius.battle.secondary import SIDES, Secondary, Side
from rules.genius.dice import odds
from rules.genius.dice.pools import Again, Pool
from rules.genius.explosion import Blast
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.equipped import UNARMED
from rules.genius.sheet.genius import Genius
from rules.genius.track import Damage

MOST_TURNS = 30
MOST_FIGHTS = 2000
FEWEST_FIGHTS = 10
EFFORT = 100_000
"""Attacks to draw before stopping short of the most fights. It keeps any encounter quick."""
_ALL_WORN = 100
"""More attacks than any Defense lasts."""


class SideOutlook(NamedTuple):
    damage: float
    """On average in a turn, while nobody on either side has fallen or taken a new wound."""
    turns: float | None
    """At those odds, how long it takes to drop the whole other side. None if it cannot."""
    wins: list[float]
    """The chance that it has won by the end of turn 1, 2, 3 ..."""


class Risk(NamedTuple):
    name: str
    attack: str
    falls: float


@dataclass(frozen=True)
class Sizing:
    sides: dict[Side, SideOutlook]
    party: list[Risk]
    """The likeliest to fall come first."""
    fights: int
    harmless: list[str]
    """Those who have no attack."""
    left_out: list[str]

    def decided_by(self, share: float) -> int | None:
        """Return the turn by which that share of the fights are over, if they ever are."""
        over = map(sum, zip(*(one.wins for one in self.sides.values()), strict=True))
        return next((turn for turn, chance in enumerate(over, start=1) if chance >= share), None)


def with_beholden(sides: Secondary, party: Sequence[Genius], rules: GeniusRules) -> Secondary:
    """Where enemy minions face nobody, bring the party's, as far as the limits allow."""
    if sides.holding(Side.ALLIES) or not sides.holding(Side.ENEMIES):
        return sides
    for genius in party:
        for troop in automata.troops(genius):
            with suppress(RuleError):
                group = roster.beholden_as_minions(sides, genius, troop, Side.ALLIES, None, rules)
                sides, _ = secondary.muster(sides, group)
    return sides


def rehearsal(
    encounter: Encounter, sheets: Mapping[int, Genius], party: Sequence[Genius], rules: GeniusRules
) -> Arrival:
    """Return the encounter and the party in one battle, whose initiative scores mean nothing."""
    empty = Battlefield(Battle(), {}, rules.but(ammunition=False), for_gm=True)
    arrival = encounters.put_on(empty, encounter, sheets, _lowest_face)
    fight = arrival.fight
    for genius in (one for one in party if one.id not in encounter.cast):
        # Each joins an empty battle, so that the party does not count toward the limit of rows.
        [row] = arrivals.join(empty, genius, Side.ALLIES, _lowest_face)[0].rows
        id_ = fight.battle.rows_made + 1
        battle = fight.battle.but(rows=(*fight.battle.rows, row.but(id=id_)), rows_made=id_)
        fight = fight.now(battle, genius)
    return replace(arrival, fight=fight)


def _lowest_face(sides: int) -> int:
    return 1


def size_up(arrival: Arrival, dice: Dice) -> Sizing:
    fight = arrival.fight
    able = [one for one in fight.fighters if not one.is_helpless]
    limits.SIZED_UP.check(sum(one.standing for one in able))
    kinds = [_Kind(fight, one, able) for one in able]
    by_side = {side: [one for one in kinds if one.side is side] for side in SIDES}
    for side in (side for side in SIDES if not by_side[side]):
        nobody = f"The {side} have nobody who can fight, so there is nothing to size up."
        raise RuleError(" ".join([nobody, *arrival.left_out[:3]]))
    fights = _play_many(kinds, dice)
    ends = Counter((one.winner, one.turns) for one in fights)
    sides = {
        side: SideOutlook(
            *_at_full_strength(by_side[side], by_side[side.other]),
            list(accumulate(ends[side, turn + 1] / len(fights) for turn in range(MOST_TURNS))),
        )
        for side in SIDES
    }
    falls = Counter(row for one in fights for row in one.fallen)
    party = [
        Risk(one.fighter.row.name, _described(one.attack), falls[one.id] / len(fights))
        for one in kinds
        if one.fighter.owner
    ]
    party.sort(key=lambda one: -one.falls)
    harmless = dict.fromkeys(one.fighter.row.group_name for one in kinds if not one.attack)
    down = [f"{one.row.name} is down." for one in fight.fighters if one.is_helpless]
    return Sizing(sides, party, len(fights), list(harmless), [*arrival.left_out, *down])


def usual_attack(fight: Battlefield, fighter: Fighter) -> PreparedAttack | None:
    """Return the attack with their usual weapon, or if that fails, with their best."""
    actor, usual = fighter.actor, fighter.usual_weapon
    has_chosen = actor.trait_sheet is None or usual != UNARMED or actor.trait_sheet.last_weapon == 0
    lasting = [one for one in (*actor.weapons, UNARMED) if not ammunition.is_used_up(fighter, one)]
    with suppress(RuleError):
        if (has_chosen or not actor.weapons) and (usual is None or usual in lasting):
            return attack_pool.prepare(fight, fighter, AttackOptions())
    possible = []
    for weapon in lasting:
        with suppress(RuleError):
            possible.append(attack_pool.prepare(fight, fighter, AttackOptions(weapon=weapon)))
    return max(possible, key=lambda one: one.pool.size, default=None)


def _described(attack: PreparedAttack | None) -> str:
    if attack is None:
        return "no attack"
    size = attack.pool.size
    dice = names.count(size, "die", "dice") if size > 0 else "a chance die"
    return f"{attack.wielded.name}, {dice}" if attack.wielded else dice


class _Roll(NamedTuple):
    """All but the pool's size that decides an attack's damage."""

    again: Again
    rote: bool
    blast: Blast | None
    armor: int
    """What comes off a blast's damage. Against any other attack, armor is in the pool."""


class _Matchup(NamedTuple):
    """One row's attack on another."""

    size: int
    """The pool against their whole Defense."""
    defense: int
    """How many of its dice come back as earlier attacks wear that down."""
    wears: bool
    roll: _Roll

    @classmethod
    def of(cls, attack: PreparedAttack, target: Fighter) -> "_Matchup":
        pool = worn = attack_pool.against(attack, target).pool
        if wears := attack_conditions.is_defended(attack.attacker, target, attack.style):
            spent = replace(target, row=target.row.but(attacks_met=_ALL_WORN))
            worn = attack_pool.against(attack, spent).pool
        blast = attack.blast
        armor = explosion.armor_against(target.actor, blast.weapon) if blast else 0
        roll = _Roll(pool.again, pool.rote, blast, armor)
        return cls(pool.size, worn.size - pool.size, wears, roll)


class _Kind:
    """The figures of one row, which all its members share."""

    def __init__(self, fight: Battlefield, fighter: Fighter, everyone: Sequence[Fighter]) -> None:
        self.fighter, self.id, self.count = fighter, fighter.row.id, fighter.standing
        self.side = Side(fighter.row.side)
        self.attack = attack = usual_attack(fight, fighter)
        foes = (one for one in everyone if one.row.side != self.side)
        self.matchups = {one.row.id: _Matchup.of(attack, one) for one in foes} if attack else {}
        track = fighter.actor.track
        self.health = max(1, track.health - track.damage.total)
        totals = range(track.damage.total, track.damage.total + self.health)
        self.penalties = [
            track.but(damage=Damage(bashing=total)).penalty - track.penalty for total in totals
        ]
        """What 0, 1, 2 ... more wounds do to their pool."""


def _at_full_strength(side: list[_Kind], foes: list[_Kind]) -> tuple[float, float | None]:
    """Return a side's damage in a turn, and the turns that it needs to drop all its foes."""
    attackers = [one for one in side if one.attack]
    attacks, targets = sum(one.count for one in attackers), sum(one.count for one in foes)
    if not attacks:
        return 0, None
    damage = needed = 0.0
    for foe in foes:
        spread = _spread_against(foe, attackers, targets)
        damage += foe.count * sum(amount * chance for amount, chance in spread.items())
        needed += foe.count * _attacks_to_drop(foe.health, spread)
    return damage * attacks / targets, needed / attacks if needed < inf else None


def _spread_against(foe: _Kind, attackers: list[_Kind], targets: int) -> odds.Spread:
    """Return the chance of each amount of damage to this foe, from any one of a side's attacks."""
    matchups: Counter[_Matchup] = Counter()
    for one in attackers:
        matchups[one.matchups[foe.id]] += one.count
    wearing = sum(count for matchup, count in matchups.items() if matchup.wears)
    pools: dict[tuple[int, _Roll], float] = defaultdict(float)
    for matchup, count in matchups.items():
        for met, chance in enumerate(_wear(wearing, targets, matchup.defense)):
            pools[matchup.size + met, matchup.roll] += chance * count
    spread: odds.Spread = defaultdict(float)
    for pool, weight in pools.items():
        for amount, chance in enumerate(_damage(*pool)):
            spread[amount] += chance * weight / matchups.total()
    return spread


@cache
def _wear(attacks: int, targets: int, most: int) -> list[float]:
    """Return the chance that one of a turn's attacks is its target's first, second ... or later.

    The last entry is for all that come after `most` others.
    """
    met, overall = [1.0, *[0.0] * most], [0.0] * (most + 1)
    for _ in range(attacks):
        overall = [total + now / attacks for total, now in zip(overall, met, strict=True)]
        hit = [chance / targets for chance in met[:-1]]
        moves = zip(met, [*hit, 0], [0, *hit], strict=True)
        met = [chance - leaving + arriving for chance, leaving, arriving in moves]
    return overall if attacks else met


def _attacks_to_drop(health: int, spread: odds.Spread) -> float:
    """Return the average, allowing for misses and for damage beyond their last box."""
    if isclose(spread[0], 1):
        return inf
    needed = [0.0]
    for left in range(1, health + 1):
        afterwards = sum(spread.get(dealt, 0) * needed[left - dealt] for dealt in range(1, left))
        needed.append((1 + afterwards) / (1 - spread[0]))
    return needed[health]


@cache
def _damage(size: int, roll: _Roll) -> list[float]:
    if roll.blast:
        pool = Pool.of("", size).but(again=roll.again, rote=roll.rote)
        return attack_odds.blast_damage(pool, roll.blast, roll.armor)
    return odds.successes(size, roll.again, rote=roll.rote)


@cache
def _at_most(size: int, roll: _Roll) -> list[float]:
    return list(accumulate(_damage(size, roll)))


@dataclass(eq=False)
class _Head:
    kind: _Kind
    wounds: int = 0


class _Fight(NamedTuple):
    winner: Side | None
    turns: int
    fallen: set[int]
    """The rows that lost anyone."""
    effort: int


def _play_many(kinds: list[_Kind], dice: Dice) -> list[_Fight]:
    fights: list[_Fight] = []
    effort = 0
    while len(fights) < FEWEST_FIGHTS or (effort < EFFORT and len(fights) < MOST_FIGHTS):
        fights.append(_play(list(_in_order(kinds, dice)), dice))
        effort += fights[-1].effort
    return fights


def _in_order(kinds: list[_Kind], dice: Dice) -> Iterator[_Head]:
    def initiative(kind: _Kind) -> tuple[int, int, int]:
        modifier = kind.fighter.row.modifier
        return dice(10) + modifier, modifier, dice(1000)

    for kind in sorted(kinds, key=initiative, reverse=True):
        yield from (_Head(kind) for _ in range(kind.count))


def _play(order: list[_Head], dice: Dice) -> _Fight:
    """Play one fight on bare numbers. `attack.resolve` is too slow to play thousands."""
    foes = {side: [one for one in order if one.kind.side is not side] for side in SIDES}
    fallen: set[int] = set()
    for turn in range(1, MOST_TURNS + 1):
        met: Counter[_Head] = Counter()
        for attacker in order:
            kind = attacker.kind
            if attacker.wounds >= kind.health or not kind.attack:
                continue
            target = draw(foes[kind.side], dice)
            size, defense, wears, roll = kind.matchups[target.kind.id]
            size += min(met[target], defense) + kind.penalties[attacker.wounds]
            met[target] += wears
            target.wounds += forecast.pick(_at_most(size, roll), dice)
            if target.wounds >= target.kind.health:
                fallen.add(target.kind.id)
                foes[kind.side].remove(target)
                if not foes[kind.side]:
                    return _Fight(kind.side, turn, fallen, turn * len(order))
    return _Fight(None, MOST_TURNS, fallen, MOST_TURNS * len(order))

"""The Pool Roll. Its values are named tuples, as a forecast makes a great many of them."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from typing import NamedTuple

from rules.dice import Dice
from rules.micronauts.house_rules import MicronautsRules

NOBODY = 0

_Ready = list[tuple[int, int, int]]
"""The lead dice that can still remove one, as (pips left, sides, position), in order."""


class Die(NamedTuple):
    sides: int
    face: int
    owner: int = NOBODY
    """The id of the persona who threw it."""


class PoolRoll(NamedTuple):
    lead: tuple[Die, ...]
    opposition: tuple[Die, ...]
    """From the highest face down."""
    removed_by: tuple[tuple[int, ...], ...]
    """For each opposing die, the position of the lead die that removed it: two for a boost."""
    pips: tuple[int, ...]
    """What each lead die has left."""

    @property
    def remaining(self) -> list[Die]:
        return [die for die, by in zip(self.opposition, self.removed_by, strict=False) if not by]

    @property
    def survivors(self) -> list[Die]:
        return [die for die, pips in zip(self.lead, self.pips, strict=False) if pips]

    def without(self, owner: int) -> "PoolRoll":
        """The others' faces alone, since what removed what would give this owner's away."""
        lead = tuple(die for die in self.lead if die.owner != owner)
        return PoolRoll(lead, tuple(die for die in self.opposition if die.owner != owner), (), ())


def throw(pool: Iterable[int], dice: Dice, owner: int = NOBODY) -> list[Die]:
    return [Die(sides, dice(sides), owner) for sides in pool]


def reroll(thrown: Iterable[Die], dice: Dice) -> list[Die]:
    return [Die(die.sides, dice(die.sides), die.owner) for die in thrown]


def faces(*groups: Iterable[Die]) -> list[tuple[int, int]]:
    return [(die.sides, die.face) for group in groups for die in group]


def resolve(lead: Iterable[Die], opposition: Iterable[Die], rules: MicronautsRules) -> PoolRoll:
    """Each opposing die, highest first, falls to the lead die with the fewest pips to cover it."""
    own = tuple(lead)
    opposing = tuple(sorted(opposition, key=lambda die: (-die.face, -die.sides)))
    pips = [die.face for die in own]
    ready = sorted([(die.face, die.sides, position) for position, die in enumerate(own)])
    spread = rules.pool_roll == "spread"
    removed_by: list[tuple[int, ...]] = []
    for _, face, _ in opposing:
        place = bisect_left(ready, (face,))
        if place == len(ready):
            removed_by.append(())
            continue
        _, sides, position = ready.pop(place)
        pips[position] -= face
        removed_by.append((position,))
        if spread and pips[position]:
            insort(ready, (pips[position], sides, position))
    if rules.boosts and not all(removed_by):
        hands: dict[int, _Ready] = {}
        for entry in ready:
            hands.setdefault(own[entry[2]].owner, []).append(entry)
        for place, die in enumerate(opposing):
            if not removed_by[place]:
                removed_by[place] = _boost(die.face, hands.values())
                for position in removed_by[place]:
                    pips[position] = 0
    return PoolRoll(own, opposing, tuple(removed_by), tuple(pips))


def _boost(face: int, hands: Iterable[_Ready]) -> tuple[int, ...]:
    """Take out the cheapest two dice of one persona's hand that cover the face, if any do."""
    pairs = [
        (first[0] + hand[other][0], first, hand[other], hand)
        for hand in hands
        if len(hand) > 1 and hand[-1][0] + hand[-2][0] >= face
        for place, first in enumerate(hand)
        if (other := bisect_left(hand, (face - first[0],), place + 1)) < len(hand)
    ]
    if not pairs:
        return ()
    _, first, second, hand = min(pairs)
    hand.remove(first)
    hand.remove(second)
    return first[2], second[2]

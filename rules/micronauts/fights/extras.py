"""The extras of a basic battle as they are typed and told: `16d6 dog soldiers + 2d10 acroyears`."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from rules import limits, names
from rules.errors import RuleError
from rules.micronauts.dice import pools
from rules.micronauts.dice.pools import Pool
from rules.micronauts.limits import EXTRAS_NAMES

_DIE = re.compile(r"(?<![\w-])((?:\d{1,9} ?[x×*]? ?)?d ?\d{1,9})\b", re.IGNORECASE)
_JOINTS = re.compile(r"(?:[\s+,;&.]|\band\b)*", re.IGNORECASE)
_NAMED = re.compile(r" ([^\W\d_][^+,;]+?)(?: ?[+,;&.]| and)? ?", re.IGNORECASE)


class Extras(NamedTuple):
    dice: Pool
    called: dict[int, str]
    """Their names by the sides of their die, which is all that tells extras apart."""


def read(typed: str) -> Extras:
    """A name is for all the dice before it that have none yet."""
    before, *parts = _DIE.split(names.plain_within(typed, limits.POOL_TEXT))
    dice, unnamed, called = [before], list[int](), dict[int, str]()
    for term, after in zip(parts[::2], parts[1::2], strict=True):
        named = None if _JOINTS.fullmatch(after) else _NAMED.fullmatch(after)
        dice += [term] if named else [term, after]
        unnamed += pools.loose(term)[:1]
        if named:
            for sides in unnamed:
                both = dict.fromkeys(filter(None, [called.get(sides), named[1]]))
                called[sides] = names.checked(" and ".join(both))
            unnamed = []
    EXTRAS_NAMES.check(len(set(called.values())))
    if not (foes := pools.loose(" ".join(dice))):
        raise RuleError("Give the extras as one die each, such as 8d6+2d8 or 16d6 dog soldiers.")
    return Extras(pools.largest_first(foes), called)


def show(foes: Pool, called: Mapping[int, str]) -> str:
    """Return text that reads back as them. The unnamed come last, so that they stay so."""
    groups: dict[str, list[int]] = {}
    for sides in sorted(foes, key=lambda sides: sides not in called):
        groups.setdefault(called.get(sides, ""), []).append(sides)
    return " + ".join(f"{pools.show(dice)} {name}".strip() for name, dice in groups.items())


def counted(foes: Pool, called: Mapping[int, str]) -> str:
    """Return how many there are, such as "5 dog soldiers and 2 foes"."""
    counts = Counter(called.get(sides, "") for sides in foes) or {"": 0}
    return names.listing((_several(count, name) for name, count in counts.items()), "and")


def _several(count: int, name: str) -> str:
    if not name:
        return names.count(count, "foe")
    # Igor cannot make a singular of a name.
    return f"1 of the {name}" if count == 1 and name.endswith("s") else f"{count} {name}"

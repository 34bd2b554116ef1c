"""How pools, throws and Pool Rolls read on any Micronauts card."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.core.cards import symbols
from bot.core.cards.dice_faces import Face
from bot.core.cards.text import labelled, tied
from rules import names
from rules.micronauts.dice import pools
from rules.micronauts.dice.pool_roll import Die, PoolRoll
from rules.micronauts.dice.pools import Pool
from rules.micronauts.dice.rolls import BuiltPool
from rules.micronauts.threat.threat import Threat

UNBROKEN = 30
"""The most characters that surely fit on one line of a phone."""


def row(dice: Iterable[Die]) -> str:
    """The faces under each size of die, as D8 `5 2` · D6 `4`."""
    by_size = groupby(sorted(dice, reverse=True), lambda die: die.sides)
    return " · ".join(_of_one_size(sides, [die.face for die in same]) for sides, same in by_size)


def _of_one_size(sides: int, faces: Sequence[int]) -> str:
    label = f"D{sides}"
    shown = _unbroken(f"{label} `{' '.join(map(str, faces))}`")[len(label) + 1 :]
    return tied(label, symbols.dice(shown, (Face(sides, face).name for face in faces)))


def removals(roll: PoolRoll, owner: int | None = None) -> str:
    """What removed what, for all the lead dice or for one persona's."""
    removed: dict[tuple[int, ...], list[str]] = {}
    for die, by in zip(roll.opposition, roll.removed_by, strict=False):
        if by and owner in (None, roll.lead[by[0]].owner):
            removed.setdefault(by, []).append(str(die.face))

    def remover(by: tuple[int, ...]) -> str:
        faces = " + ".join(f"`{roll.lead[position].face}`" for position in by)
        return f"{faces} (boost)" if len(by) > 1 else faces

    in_order = sorted(removed, key=lambda by: (len(by), -roll.lead[by[0]].face))
    return _clauses(f"{remover(by)} removes {', '.join(removed[by])}" for by in in_order)


def arithmetic(built: BuiltPool) -> str:
    total = pools.show(built.pool)
    if len(built.parts) == 1 and built.parts[0].endswith(f" {total}"):
        return built.parts[0]
    return f"{', '.join(built.parts)} = **{total}**" if built.parts else f"**{total}**"


def thrown(built: BuiltPool, dice: Iterable[Die]) -> list[str]:
    return [labelled("Dice", row(dice)), labelled("Pool", arithmetic(built))]


def rated(pool: Pool) -> str:
    return f"`{Threat.of(pool)}` {_unbroken(pools.show(pool))}" if pool else "no dice"


def steps(count: int) -> str:
    return names.count(count, "step")


def _clauses(clauses: Iterable[str]) -> str:
    return " · ".join(map(_unbroken, clauses))


def _unbroken(clause: str) -> str:
    """A phone should wrap between clauses, so a short one is held together."""
    return tied(*clause.split()) if len(clause) <= UNBROKEN else clause

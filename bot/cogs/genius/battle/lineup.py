"""An attack that is being lined up from the board, small enough to travel in a button's id."""

from collections import Counter
from dataclasses import astuple, dataclass, replace
from typing import Self

from bot.core.click import StaleError
from rules.genius.battle import attack_pool
from rules.genius.battle.attack_options import AttackOptions, Cover, Distance, Move, Spot
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.dice.notation import parse
from rules.genius.dice.terms import Notation
from rules.genius.limits import BLOWS
from rules.genius.sheet.equipped import UNARMED

LAST_POOL = -1
"""In place of a weapon's id: the pool that they last typed."""
OWN_DICE = -2
"""The attack dice of someone without a sheet, with any weapon that they were given."""
MOST_TARGETS = 6
"""As many rows as fit in a button's id. The command takes more."""

MOVES = (None, *Move)
SPOTS = (None, *Spot)
DISTANCES = (None, *Distance)
COVERS = (None, *Cover)


@dataclass(frozen=True)
class Lineup:
    """`move`, `at`, `distance` and `cover` are places in the lists above."""

    attacker: int
    weapon: int
    count: int = 1
    move: int = 0
    at: int = 0
    distance: int = 0
    cover: int = 0
    willpower: int = 0
    mania: int = 0
    targets: tuple[int, ...] = ()

    @classmethod
    def usual(cls, fight: Battlefield, attacker: Fighter, *targets: int) -> Self:
        """What they did last time, with the whole group."""
        wielded = attacker.usual_weapon
        weapon = wielded.id if wielded and not attacker.plain_stats else OWN_DICE
        if attacker.row.last_attack.pool:
            weapon = LAST_POOL
        count = 1 if wielded and wielded.weapon.blast else attack_pool.group_size(fight, attacker)
        return cls(attacker.row.id, weapon, count, targets=targets)

    def __str__(self) -> str:
        *figures, targets = astuple(self)
        rows = (f"{id_}x{times}" if times > 1 else id_ for id_, times in Counter(targets).items())
        return ".".join(map(str, (*figures, *rows)))

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            attacker, weapon, count, move, at, distance, cover, willpower, mania, *targets = (
                number for part in text.split(".") for number in _repeated(part)
            )
        except ValueError:
            raise StaleError from None
        choices = move, at, distance, cover, willpower, mania
        return cls(attacker, weapon, count, *choices, targets=tuple(targets))

    def but(self, **changes: int | tuple[int, ...]) -> Self:
        return replace(self, **changes)  # type: ignore[arg-type]

    def cast(self, fight: Battlefield) -> tuple[Fighter, list[Fighter]]:
        """The attacker and the targets, if the asker still knows of them all."""
        wanted = {self.attacker, *self.targets}
        rows = (row for row in fight.battle.rows if row.id in wanted)
        known = {row.id: fight.fighter(row) for row in rows if fight.for_gm or not row.hidden}
        if len(known) < len(wanted):
            raise StaleError
        return known[self.attacker], [known[id_] for id_ in self.targets]

    def options(self, attacker: Fighter) -> AttackOptions:
        chosen, last = self.choices, attacker.row.last_attack
        if chosen.move is Move.GRAPPLE or self.weapon == OWN_DICE:
            return chosen
        if self.weapon == LAST_POOL and last.pool:
            typed = self.boosting(parse(last.pool))
            return replace(
                chosen, notation=typed, typed=last.pool, kind=last.kind, ranged=last.ranged
            )
        for wielded in (UNARMED, *attacker.actor.weapons):
            if wielded.id == self.weapon:
                return replace(chosen, weapon=wielded)
        raise StaleError

    @property
    def choices(self) -> AttackOptions:
        """All but the weapon, or the pool."""
        return AttackOptions(
            notation=self.boosting(Notation()),
            move=MOVES[self.move],
            at=SPOTS[self.at],
            distance=DISTANCES[self.distance],
            cover=COVERS[self.cover],
            count=self.count,
        )

    def boosting(self, typed: Notation) -> Notation:
        willpower = typed.willpower or bool(self.willpower)
        return replace(typed, willpower=willpower, mania=typed.mania or self.mania)


def _repeated(part: str) -> list[int]:
    """Read `7`, or `7x3` for three members of that row."""
    number, _, times = part.partition("x")
    return [int(number)] * min(int(times or 1), BLOWS.most)

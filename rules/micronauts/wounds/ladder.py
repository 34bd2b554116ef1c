"""The status ladder, on which a persona's rung is the number of steps below the top."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules import names
from rules.errors import RuleError
from rules.micronauts.limits import RUNGS, STATUS_NAME

DEFAULT = "Healthy 0, Bruised 0, Wounded 1, Critical 2, Out"

_RUNG = re.compile(r"(?P<name>.*?)(?<![\s:=(-])[\s:=(-]*+(?P<lost>\d{1,2})?\)?")


@dataclass(frozen=True)
class Ladder:
    statuses: tuple[str, ...]
    dice_lost: tuple[int, ...]
    """For each status but the last, in which a persona rolls nothing."""

    @property
    def out(self) -> int:
        return len(self.dice_lost)

    def down(self, rung: int, steps: int) -> int:
        return min(rung + steps, self.out)

    def find(self, typed: str) -> str:
        return names.find(typed[:60], self.statuses, "status")

    def rung(self, status: str) -> int:
        if status in self.statuses:
            return self.statuses.index(status)
        return self.like(STANDARD, status)

    def like(self, other: "Ladder", status: str) -> int:
        """Return the rung nearest to another ladder's status. Only those out there are out here."""
        rung = other.statuses.index(status) if status in other.statuses else 0
        return self.out if rung == other.out else min(rung, self.out - 1)

    def __str__(self) -> str:
        standing = map("{} {}".format, self.statuses, self.dice_lost)
        return ", ".join([*standing, self.statuses[-1]])


@lru_cache(maxsize=64)
def parse(text: str) -> Ladder:
    parts = filter(None, map(str.strip, re.split("[,;]", names.plain(text))))
    rungs = [match for part in parts if (match := _RUNG.fullmatch(part))]
    statuses = tuple(rung["name"] for rung in rungs)
    RUNGS.check(len(rungs))
    if len(rungs) < 2 or not all(statuses):
        raise RuleError(f"A ladder is two or more statuses with the dice each costs: {DEFAULT}.")
    STATUS_NAME.check(max(map(len, statuses)))
    if len(set(map(names.key, statuses))) < len(statuses):
        raise RuleError("Each status on the ladder needs a name of its own.")
    if rungs[-1]["lost"]:
        raise RuleError("The last status is out of the fight, so it takes no number of dice.")
    return Ladder(statuses, tuple(int(rung["lost"] or 0) for rung in rungs[:-1]))


STANDARD = parse(DEFAULT)

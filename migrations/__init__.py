"""What brings an old database or campaign file up to date. The two share their version numbers.

Version N is the script `00N_*.sql`, for the tables, and the steps in `vN`, for the JSON in them.
A released version is never edited.
"""

from collections.abc import Sequence

from migrations import v2, v3
from migrations.step import Step

CHAIN: dict[int, Sequence[Step]] = {2: v2.STEPS, 3: v3.STEPS}
LATEST = max(CHAIN)


def steps_after(version: int) -> list[Step]:
    return [step for number, steps in CHAIN.items() if number > version for step in steps]

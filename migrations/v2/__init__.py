"""Version 1 to 2, in which things are known by id.

To change another stored shape, add a module for the topic with a `STEP`, and list it last here.
A new field whose default is right for old data needs no step.
"""

from migrations.v2 import (
    attacks,
    battles,
    departed,
    efforts,
    fights,
    frames,
    ledgers,
    loans,
    makers,
    references,
    rolls,
    scenes,
    things,
)

STEPS = (
    departed.STEP,
    fights.STEP,
    scenes.STEP,
    things.STEP,
    references.STEP,
    loans.STEP,
    makers.STEP,
    ledgers.STEP,
    battles.STEP,
    efforts.STEP,
    rolls.STEP,
    attacks.STEP,
    frames.STEP,
)

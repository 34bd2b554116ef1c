"""First aid and plot healing."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules import names
from rules.dice import Dice
from rules.errors import RuleError
from rules.micronauts.dice import pool_roll, rolls
from rules.micronauts.dice.pool_roll import Die
from rules.micronauts.dice.pools import Typed
from rules.micronauts.dice.rolls import Built
from rules.micronauts.fights.fight import Arena
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import Trait
from rules.micronauts.wounds.wounds import Injuries, Injury
from rules.model import Change, Result, Topic, changed


class Aided(Result):
    TAG: ClassVar = "micronauts.aid"
    TOPIC: ClassVar = Topic.ROLL

    medic: Built
    patient: str
    dice: tuple[Die, ...]
    injury: Injury | None
    """Players do not learn the size of a villain's die."""
    changes: tuple[Change, ...]
    untreated: int

    @property
    def verdict(self) -> str:
        return "success" if self.changes else "failure"

    def summary(self) -> str:
        return f"{self.medic.name} gave {self.patient} first aid: {self.verdict}"

    def for_players(self) -> Self:
        return self.but(injury=self.injury.for_players() if self.injury else None)

    def faces(self) -> list[tuple[int, int]]:
        return pool_roll.faces(self.dice)


class Healed(Result):
    TAG: ClassVar = "micronauts.healed"
    TOPIC: ClassVar = Topic.POINTS

    changes: dict[str, tuple[Change, ...]]
    """By the persona's name."""

    def summary(self) -> str:
        return f"Plot healing for {names.listing(self.changes, 'and')}"


def first_aid(
    medic: Persona,
    patient: Persona,
    injuries: Injuries,
    rules: MicronautsRules,
    dice: Dice,
    *,
    calling: bool = False,
) -> tuple[Persona, Injuries, Aided]:
    """The one attempt on the patient's latest untreated injury."""
    ladder = rules.ladder
    rung = ladder.rung(patient.sheet.status)
    if not rung:
        raise RuleError(f"{patient.name} is {ladder.statuses[0]}, and needs no first aid.")
    if not injuries.untreated:
        raise RuleError(
            f"{patient.name} has no injury left to treat: each gets one attempt at first aid. "
            "The GM's /micro heal does the rest."
        )
    rolls.require_standing(medic, rules)
    built = rolls.build(Typed((Trait.TECHNICAL, *(Trait.CALLING,) * calling)), medic)
    *earlier, injury = injuries.untreated
    if max(built.pool) < injury.die and not injury.secret:
        raise RuleError(
            f"That injury takes a roll of {injury.die}, and {medic.name}'s best die is a "
            f"D{max(built.pool)}. Keep the one attempt for a medic with a larger die."
        )
    roll = rolls.task(built, injury.die, "", dice)
    status = ladder.statuses[rung - (roll.value >= injury.die)]
    if status == ladder.statuses[0]:
        earlier = []
    result = Aided(
        medic=built,
        patient=patient.name,
        dice=roll.dice,
        injury=injury,
        changes=changed("Status", ladder.statuses[rung], status),
        untreated=len(earlier),
    )
    treated = patient.but(sheet=patient.sheet.but(status=status))
    return treated, injuries.but(untreated=tuple(earlier)), result


def plot_healing(
    arena: Arena, personas: Iterable[Persona], status: str | None
) -> tuple[Arena, Healed]:
    """Full Grit, and up to the given status. It never makes anyone worse."""
    ladder = arena.rules.ladder
    best = ladder.rung(ladder.find(status)) if status else 0
    changes = {}
    for persona in personas:
        was, waiting = persona.sheet, dict(arena.fight.waiting)
        steps = wound.steps if (wound := waiting.pop(persona.id, None)) else 0
        now = was.but(status=ladder.statuses[min(best, ladder.rung(was.status))], grit_spent=0)
        own = changed("Status", was.status, now.status) + changed("Grit", was.grit_left, now.grit)
        if own := own + changed("Steps to take", steps, 0):
            changes[persona.name] = own
            arena = arena.casting(persona.but(sheet=now)).but(waiting=waiting)
    if not changes:
        raise RuleError("There is nothing to heal: no status to raise, and no Grit to restore.")
    return arena, Healed(changes=changes)

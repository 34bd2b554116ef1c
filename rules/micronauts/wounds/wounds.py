"""Wounds, the Grit that shrugs them off, and the injuries that they leave."""

from typing import ClassVar, Self

from rules import names
from rules.errors import RuleError
from rules.micronauts.dice.pool_roll import PoolRoll
from rules.micronauts.fights.fight import Arena, WaitingWound
from rules.micronauts.limits import RUNGS
from rules.micronauts.wounds.injuries import Injuries, Injury
from rules.model import Result, StoryPart, Topic
from rules.secrecy import about


class WoundResult(StoryPart):
    """What a wound did to one persona."""

    persona: int
    name: str
    steps: int
    """Before Grit. Players do not learn a villain's, and see 0."""
    before: str
    after: str | None
    """None while the choice of Grit is open."""
    grit: int = 0
    injury: Injury | None = None

    def for_players(self) -> Self:
        return self.but(injury=self.injury.for_players() if self.injury else None)

    def change_to(self, name: str) -> str:
        return str(self) if name == self.name and self.after not in {None, self.before} else ""

    def __str__(self) -> str:
        if self.after is None:
            return f"{self.name} faces {names.count(self.steps, 'step')}"
        return f"{self.name} {'stays' if self.after == self.before else 'is'} {self.after}"


class GritChosen(Result):
    TAG: ClassVar = "micronauts.grit"
    TOPIC: ClassVar = Topic.BATTLE

    hurt: WoundResult
    grit_left: int

    def summary(self) -> str:
        return f"{self.hurt}, for {self.hurt.grit or 'no'} Grit"

    def for_players(self) -> Self:
        return self.but(hurt=self.hurt.for_players())


def grit_choices(arena: Arena, id_: int, steps: int) -> dict[int, str]:
    """Map each amount of Grit that could be spent to the status that it leads to."""
    one, ladder = arena.combatant(id_), arena.rules.ladder
    return {
        grit: ladder.statuses[ladder.down(one.rung, steps - grit)]
        for grit in range(min(one.grit, steps) + 1)
    }


def useful_grit_choices(arena: Arena, id_: int, steps: int) -> dict[int, str]:
    """Return the Grit choices, without those that a smaller amount would do as well."""
    each = grit_choices(arena, id_, steps)
    return {grit: status for grit, status in each.items() if status != each.get(grit - 1)}


def inflict(arena: Arena, resisted: dict[int, PoolRoll]) -> tuple[Arena, tuple[WoundResult, ...]]:
    """Deal the wounds. Each waits for a choice of Grit, unless Grit could make no difference."""
    hurts = []
    for id_, roll in resisted.items():
        if not (through := roll.remaining):
            continue
        worst = max(through)
        secret = worst.owner in arena.cast and arena.cast[worst.owner].hidden
        wound = WaitingWound(steps=len(through), die=worst.sides, secret=secret)
        if len(useful_grit_choices(arena, id_, wound.steps)) > 1:
            arena = arena.but(waiting=arena.fight.waiting | {id_: wound})
            hurt = _undecided(arena, id_, wound)
        else:
            arena, hurt = _take_wound(arena, id_, wound, 0)
        hurts.append(hurt)
    return arena, tuple(hurts)


def spend_grit(arena: Arena, id_: int, grit: int) -> Arena:
    if (wound := arena.fight.waiting.get(id_)) is None:
        raise RuleError("They have no new wounds to spend Grit on.")
    if grit not in (possible := grit_choices(arena, id_, wound.steps)):
        raise RuleError(f"{arena.name(id_)} can spend at most {max(possible)} Grit on this wound.")
    arena, hurt = _take_wound(arena.with_document(arena.fight.without_wound(id_)), id_, wound, grit)
    persona = arena.cast[id_]
    return arena.with_result(
        GritChosen(hurt=hurt, grit_left=persona.sheet.grit_left), about(persona)
    )


def _undecided(arena: Arena, id_: int, wound: WaitingWound) -> WoundResult:
    before = arena.rules.ladder.statuses[arena.rung(id_)]
    return WoundResult(
        persona=id_, name=arena.name(id_), steps=wound.steps, before=before, after=None
    )


def _take_wound(
    arena: Arena, id_: int, wound: WaitingWound, grit: int
) -> tuple[Arena, WoundResult]:
    persona, status = arena.cast[id_], grit_choices(arena, id_, wound.steps)[grit]
    sheet = persona.sheet.but(status=status, grit_spent=persona.sheet.grit_spent + grit)
    injury = Injury(die=wound.die, secret=wound.secret) if grit < wound.steps else None
    hurt = _undecided(arena, id_, wound).but(after=status, grit=grit, injury=injury)
    if injury:
        earlier = persona.injuries if arena.rung(id_) else ()
        latest = (*earlier, injury)[-RUNGS.most :]
        arena = arena.with_document(Injuries(id=id_, untreated=latest))
    return arena.with_document(persona.but(sheet=sheet)), hurt

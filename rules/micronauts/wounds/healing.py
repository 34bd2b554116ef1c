"""First aid and plot healing."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import ClassVar, NamedTuple, Self

from rules import names
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.micronauts.dice import pool_roll, rolls
from rules.micronauts.dice.pool_roll import Die
from rules.micronauts.dice.pools import Typed
from rules.micronauts.dice.rolls import BuiltPool
from rules.micronauts.fights.fight import Fight
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import Trait
from rules.micronauts.wounds.injuries import Injuries, Injury
from rules.model import Change, Result, Topic, changed
from rules.secrecy import Audience, about, openly


class FirstAidResult(Result):
    TAG: ClassVar = "micronauts.aid"
    TOPIC: ClassVar = Topic.ROLL

    medic: BuiltPool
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


class Treatment(NamedTuple):
    """What a medic would roll, on which injury, and the injuries that it leaves."""

    built: BuiltPool
    injury: Injury
    others: tuple[Injury, ...]

    @property
    def chance(self) -> float:
        """The chance of success, which gives away a secret target."""
        return 1 - prod(min(self.injury.die - 1, sides) / sides for sides in self.built.pool)


def treatment(
    medic: Persona, patient: Persona, rules: MicronautsRules, *, calling: bool = False
) -> Treatment:
    ladder = rules.ladder
    if not ladder.rung(patient.sheet.status):
        raise RuleError(f"{patient.name} is {ladder.statuses[0]}, and needs no first aid.")
    if not patient.injuries:
        why = (
            "has no injury left to treat: each gets one attempt at first aid"
            if patient.was_injured
            else "has a status that was set by hand, so first aid has no die to roll against"
        )
        raise RuleError(f"{patient.name} {why}. The GM can use /micro heal.")
    rolls.require_standing(medic, rules)
    traits = (Trait.TECHNICAL, Trait.CALLING) if calling else (Trait.TECHNICAL,)
    built = rolls.build(Typed(traits), medic)
    untreated = list(patient.injuries)
    injury = untreated.pop(_treatable(untreated, built))
    return Treatment(built, injury, tuple(untreated))


def first_aid(
    medic: Persona, patient: Persona, rules: MicronautsRules, dice: Dice, *, calling: bool = False
) -> Record:
    """Roll the one attempt on one of the patient's untreated injuries."""
    built, injury, untreated = treatment(medic, patient, rules, calling=calling)
    ladder = rules.ladder
    rung = ladder.rung(patient.sheet.status)
    thrown = tuple(pool_roll.throw(built.pool, dice))
    lifted = rung - 1 if max(die.face for die in thrown) >= injury.die else rung
    if not lifted:
        untreated = ()
    result = FirstAidResult(
        medic=built,
        patient=patient.public_name,
        dice=thrown,
        injury=injury,
        changes=changed("Status", ladder.statuses[rung], ladder.statuses[lifted]),
        untreated=len(untreated),
        audience=about(medic, patient) if medic.hidden else _seen_treating(medic, patient),
    )
    treated = patient.but(sheet=patient.sheet.but(status=ladder.statuses[lifted]))
    return Record(result, treated, Injuries(id=patient.id, untreated=untreated))


def plot_healing(
    personas: Iterable[Persona], fights: Sequence[Fight], status: str | None, rules: MicronautsRules
) -> Record:
    """Restore Grit, cancel waiting wounds, and raise each status as far as the one given."""
    ladder = rules.ladder
    best = ladder.rung(ladder.find(status)) if status else 0
    changes, healed, relieved = {}, [], list(fights)
    for persona in personas:
        was, steps = persona.sheet, sum(fight.steps_waiting(persona.id) for fight in fights)
        now = was.but(status=ladder.statuses[min(best, ladder.rung(was.status))], grit_spent=0)
        own = changed("Status", was.status, now.status) + changed("Grit", was.grit_left, now.grit)
        own += changed("Steps to take", steps, 0)
        if own:
            changes[persona.name] = own
            healed.append(persona.but(sheet=now))
            relieved = [fight.without_wound(persona.id) for fight in relieved]
    if not changes:
        raise RuleError("There is nothing to heal: no status to raise, and no Grit to restore.")
    result = Healed(changes=changes, audience=about(*healed))
    return Record(result, *healed, *(fight for fight in relieved if fight not in fights))


def _seen_treating(medic: Persona, patient: Persona) -> Audience:
    """The table sees a player's persona treat anyone whom it knows of."""
    return openly(medic, patient) if patient.known_as else about(medic, patient)


def _treatable(injuries: Sequence[Injury], medic: BuiltPool) -> int:
    """Return the index of the latest injury that the medic can reach, else the latest secret."""
    best = max(medic.pool)
    secret = [place for place, one in enumerate(injuries) if one.secret]
    in_reach = [place for place, one in enumerate(injuries) if not one.secret and one.die <= best]
    if not (in_reach or secret):
        raise RuleError(
            f"First aid takes a roll of {min(one.die for one in injuries)}, and {medic.name}'s "
            f"best die is a D{best}. Keep the one attempt for a medic with a larger die."
        )
    return max(in_reach or secret)

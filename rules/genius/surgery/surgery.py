"""Carrying an operation out, and the recovery that follows."""

from typing import ClassVar, Literal

from rules.consequences import Delete, Record, Update
from rules.dice import Dice
from rules.genius import obligation
from rules.genius.acting import points
from rules.genius.dice import pools
from rules.genius.dice.pools import Outcome, Throw
from rules.genius.sheet import faults, injury, inventory
from rules.genius.sheet.actor import SheetActor, State, state_of
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.inventory import WonderResult
from rules.genius.sheet.wonder import Wonder
from rules.genius.surgery.operation import SurgeryPlan
from rules.genius.track import Damage, Track, Wound
from rules.model import Change

Prognosis = Literal["turns orphan", "is installed badly", "works", "stays in", "comes out"]


EFFECTS: dict[Outcome, tuple[Prognosis, Prognosis, Prognosis]] = {
    # On installing, on removing one that is badly installed, and on removing one that works.
    Outcome.DRAMATIC_FAILURE: ("turns orphan", "turns orphan", "turns orphan"),
    Outcome.FAILURE: ("is installed badly", "stays in", "stays in"),
    Outcome.SUCCESS: ("works", "comes out", "comes out"),
    Outcome.EXCEPTIONAL: ("works", "works", "comes out"),
}


class Operated(WonderResult):
    TAG: ClassVar = "genius.wonder.operated"
    NOTABLE: ClassVar = True

    surgeon: str
    wonder: str
    removing: bool
    throw: Throw
    effect: Prognosis
    lethal: int
    doubled: bool
    before: Track
    after: Track
    state: State
    consciousness: Throw | None
    costs: tuple[Change, ...]

    def summary(self) -> str:
        return f"Surgery leaves {self.name} {self.state}, and {self.wonder} {self.effect}"


def operate(plan: SurgeryPlan, dice: Dice) -> tuple[list[Genius], Operated]:
    """The sheets that have changed, the patient's last."""
    plan.check()
    wonder, operation = plan.wonder, plan.operation
    throw = pools.roll(plan.pool, dice)
    installing, if_botched, if_working = EFFECTS[throw.outcome]
    removing = if_botched if wonder.botched else if_working
    effect = removing if operation.removing else installing
    orderer = points.pay(plan.orderer, plan.rules, willpower=operation.willpower)
    costs = points.costs(plan.orderer, orderer)
    others, patient = [], orderer
    if plan.patient.id != orderer.id:
        others = [inventory.replace(orderer, wonder, None)]
        wonder = _transplanted(wonder, orderer, plan.patient)
        patient = inventory.add(plan.patient, wonder)
    placed = wonder.but(
        installed=effect != "comes out",
        botched=wonder.botched if effect == "stays in" else effect == "is installed badly",
        orphan=effect == "turns orphan",
    )
    patient = inventory.replace(patient, wonder, placed)
    sheet, lethal, consciousness = patient.sheet, 0, None
    if effect == "turns orphan":
        patient = patient.but(sheet=sheet.but(damage=Damage(aggravated=sheet.health)))
    else:
        if effect == "is installed badly":
            patient = patient.but(sheet=sheet.but(faults=faults.with_unnamed(sheet.faults)))
        lethal = plan.lethal(exceptional=throw.outcome is Outcome.EXCEPTIONAL)
        patient, consciousness = _recover(SheetActor.of(patient, plan.rules), lethal, dice)
    return [*others, patient], Operated(
        name=patient.name,
        surgeon=plan.surgeon,
        wonder=wonder.public_name,
        removing=operation.removing,
        throw=throw,
        effect=effect,
        lethal=lethal,
        doubled=plan.conscious,
        before=sheet.track,
        after=patient.sheet.track,
        state=state_of(patient.sheet),
        consciousness=consciousness,
        costs=costs,
        audience=plan.audience,
    )


def perform(plan: SurgeryPlan, dice: Dice) -> list[Update]:
    """The operation, and the transgression that it may be."""
    sheets, result = operate(plan, dice)
    effects: list[Update] = [Delete(plan.operation), Record(result, *sheets)]
    if level := plan.transgression:
        deed = "Installing a wonder in a body"
        effects.append(obligation.transgress(sheets[0], level, deed, plan.rules))
    return effects


def _recover(patient: SheetActor, lethal: int, dice: Dice) -> tuple[Genius, Throw | None]:
    patient, harm = injury.hurt(patient, lethal, Wound.LETHAL, "", dice)
    if empty := patient.track.health - patient.track.damage.total:
        patient, harm = injury.hurt(patient, empty, Wound.BASHING, "", dice)
    return patient.genius, harm.consciousness


def _transplanted(wonder: Wonder, giver: Genius, host: Genius) -> Wonder:
    """A wonder moves to its host's sheet, but its maker's Mania stays bound in it."""
    if wonder.bound_to == host.id:
        return wonder.but(maker="", maker_inspiration=None, made_by=None, bound_to=None)
    if wonder.maker:
        return wonder
    wonder = wonder.but(made_by=giver.id, bound_to=giver.id)
    if giver.hidden:
        return wonder.but(maker="Someone unknown")
    return wonder.but(maker=giver.name, maker_inspiration=giver.sheet.inspiration or None)

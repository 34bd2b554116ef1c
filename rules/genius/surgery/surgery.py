"""Carrying an operation out, and the recovery that follows."""

from typing import ClassVar, Literal

from rules.dice import Dice
from rules.genius.belongings import inventory
from rules.genius.belongings.inventory import WonderResult
from rules.genius.belongings.items import Wonder
from rules.genius.character.sheet import Genius
from rules.genius.dice import pools
from rules.genius.dice.pools import Outcome, Throw
from rules.genius.health import injury
from rules.genius.health.injury import State
from rules.genius.health.track import Damage, Track, Wound
from rules.genius.points import points
from rules.genius.surgery.operation import Plan
from rules.model import Change, Document

Effect = Literal["turns orphan", "is installed badly", "works", "stays in", "comes out"]

_MOST_BOUND = 1000

EFFECTS: dict[Outcome, tuple[Effect, Effect]] = {
    # On installing, and on removing.
    Outcome.DRAMATIC_FAILURE: ("turns orphan", "turns orphan"),
    Outcome.FAILURE: ("is installed badly", "stays in"),
    Outcome.SUCCESS: ("works", "comes out"),
    Outcome.EXCEPTIONAL: ("works", "works"),
}


class Bond(Document):
    """A maker's Mania, bound in a wonder that surgery has moved to another sheet."""

    KIND: ClassVar = "bond"

    maker: int
    character: int
    wonder: str
    """Its key."""
    mania: int


class Operated(WonderResult):
    TAG: ClassVar = "genius.wonder.operated"
    NOTABLE: ClassVar = True

    surgeon: str
    wonder: str
    removing: bool
    throw: Throw
    effect: Effect
    lethal: int
    doubled: bool
    before: Track
    after: Track
    state: State
    consciousness: Throw | None
    costs: tuple[Change, ...]

    def summary(self) -> str:
        return f"Surgery leaves {self.name} {self.state}, and {self.wonder} {self.effect}"


def operate(plan: Plan, dice: Dice) -> tuple[list[Genius], Operated]:
    """The sheets that have changed, the patient's last."""
    plan.check()
    wonder, operation = plan.wonder, plan.operation
    throw = pools.roll(plan.pool, dice)
    effect = EFFECTS[throw.outcome][operation.removing]
    orderer = points.pay(plan.orderer, plan.rules, willpower=operation.willpower)
    costs = points.costs(plan.orderer, orderer)
    others, patient = [], orderer
    if plan.patient.id != orderer.id:
        orderer, wonder = _part_with(orderer, wonder.but(orphan=effect == "turns orphan"))
        others, patient = [orderer], inventory.add(plan.patient, wonder)
    placed = wonder.but(
        installed=effect != "comes out",
        botched=effect in {"is installed badly", "stays in"},
        orphan=effect == "turns orphan",
    )
    patient = inventory.replace(patient, wonder, placed)
    sheet, lethal, consciousness = patient.sheet, 0, None
    if effect == "turns orphan":
        patient = patient.but(sheet=sheet.but(damage=Damage(aggravated=sheet.health)))
    else:
        if effect == "is installed badly":
            patient = patient.but(sheet=sheet.but(faults=inventory.with_fault(sheet.faults)))
        lethal = plan.lethal(exceptional=throw.outcome is Outcome.EXCEPTIONAL)
        patient, consciousness = _recover(patient, lethal, dice)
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
        state=injury.state_of(patient.sheet),
        consciousness=consciousness,
        costs=costs,
    )


def bound_elsewhere(maker: Genius, more: int) -> Genius:
    """The figure can also be edited by hand, so it may not have that much to give or take."""
    bound = min(max(0, maker.sheet.bound_elsewhere + more), _MOST_BOUND)
    return maker.but(sheet=maker.sheet.but(bound_elsewhere=bound))


def _part_with(giver: Genius, wonder: Wonder) -> tuple[Genius, Wonder]:
    """A wonder moves to its host's sheet, but its maker's Mania stays bound in it."""
    after = bound_elsewhere(inventory.replace(giver, wonder, None), wonder.binds)
    if wonder.maker:
        return after, wonder
    if giver.hidden:
        return after, wonder.but(maker="Someone unknown")
    return after, wonder.but(maker=giver.name, maker_inspiration=giver.sheet.inspiration or None)


def _recover(patient: Genius, lethal: int, dice: Dice) -> tuple[Genius, Throw | None]:
    patient, harm = injury.hurt(patient, lethal, Wound.LETHAL, "", dice)
    if empty := patient.sheet.health - patient.sheet.damage.total:
        patient, harm = injury.hurt(patient, empty, Wound.BASHING, "", dice)
    return patient, harm.consciousness

"""Carrying an operation out, and the recovery that follows."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, Literal, Self

from rules import names, secrecy
from rules.clock import Clock
from rules.consequences import Delete, Record, Update, WithLinks
from rules.dice import Dice
from rules.genius import limits, obligation
from rules.genius.dice import pools
from rules.genius.dice.pools import Outcome, Throw
from rules.genius.sheet import faults, injury, inventory
from rules.genius.sheet.actor import SheetActor, State, veiled
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.inventory import WonderResult
from rules.genius.sheet.wonder import Wonder
from rules.genius.surgery.operation import SurgeryPlan
from rules.genius.track import Damage, Track, Wound
from rules.model import Change, Document
from rules.secrecy import Audience

Prognosis = Literal["turns orphan", "is installed badly", "works", "stays in", "comes out"]


EFFECTS: dict[Outcome, tuple[Prognosis, Prognosis, Prognosis]] = {
    # On installing, on removing one that is badly installed, and on removing one that works.
    Outcome.DRAMATIC_FAILURE: ("turns orphan", "turns orphan", "turns orphan"),
    Outcome.FAILURE: ("is installed badly", "stays in", "stays in"),
    Outcome.SUCCESS: ("works", "comes out", "comes out"),
    Outcome.EXCEPTIONAL: ("works", "works", "comes out"),
}


SOMEONE = "Someone"


class Operated(WonderResult):
    TAG: ClassVar = "genius.wonder.operated"
    CHANGES_SHEET: ClassVar = True
    NOTABLE: ClassVar = True

    surgeon: str
    wonder: str
    removing: bool
    throw: Throw | None
    effect: Prognosis
    lethal: int
    doubled: bool
    before: Track | None
    after: Track | None
    state: State
    consciousness: Throw | None
    costs: tuple[Change, ...]
    patient_known_as: str = ""
    surgeon_known_as: str = ""
    """For the GM's characters only: what players may call them."""

    def summary(self) -> str:
        return f"Surgery leaves {self.name} {self.state}, and {self.wonder} {self.effect}"

    def for_players(self) -> Self:
        """Leave out all that comes from an NPC's sheet. Both sheets go into the pool."""
        result = self
        if name := self.surgeon_known_as:
            result = result.but(surgeon=name, throw=None, costs=(), remarks=())
        if name := self.patient_known_as:
            result = result.but(name=name, throw=None, state=veiled(self.state))
            result = result.but(before=None, after=None, consciousness=None)
        return result


def operate(plan: SurgeryPlan, clock: Clock, dice: Dice) -> list[Update]:
    """Roll the operation, and record it with the transgression that it may be."""
    begun, operation = plan.begin(), plan.operation
    throw = pools.roll(plan.pool, dice)
    installing, if_botched, if_working = EFFECTS[throw.outcome]
    removing = if_botched if plan.wonder.botched else if_working
    effect = removing if operation.removing else installing
    # One character may be the orderer, the patient and the surgeon.
    sheets = {one.id: one for one in (plan.orderer, plan.patient, begun.paid) if one}
    wonder = _placed(plan.wonder, effect)
    if plan.patient.id == plan.orderer.id:
        patient = inventory.replace(sheets[plan.patient.id], wonder, wonder)
    else:
        sheets[plan.orderer.id] = inventory.replace(sheets[plan.orderer.id], wonder, None)
        wonder = _transplanted(wonder, plan.orderer, plan.patient)
        patient = inventory.add(sheets[plan.patient.id], wonder)
    lethal, consciousness = 0, None
    if effect == "turns orphan":
        patient = patient.having(damage=Damage(aggravated=plan.actor(patient).track.health))
    else:
        if effect == "is installed badly":
            patient = patient.having(faults=faults.with_unnamed(patient.sheet.faults))
        lethal = plan.lethal(exceptional=throw.outcome is Outcome.EXCEPTIONAL)
        patient, consciousness = _recover(plan.actor(patient), lethal, dice)
    result = Operated(
        name=patient.public_name,
        surgeon=plan.surgeon,
        wonder=wonder.public_name,
        removing=operation.removing,
        throw=throw,
        effect=effect,
        lethal=lethal,
        doubled=plan.conscious,
        before=plan.actor(plan.patient).track,
        after=plan.actor(patient).track,
        state=plan.actor(patient).state,
        consciousness=consciousness,
        costs=begun.costs,
        patient_known_as=_known_as(patient),
        surgeon_known_as=_known_as(plan.installer),
        audience=_audience(plan),
    )
    sheets[patient.id] = patient
    changed = [sheets[id_] for id_ in dict.fromkeys([patient.id, plan.orderer.id])]
    updates: list[Update] = [
        Delete(operation),
        *begun.finish(result, *changed, clock=clock, dice=dice),
    ]
    if level := plan.transgression:
        deed = "Installing a wonder in a body"
        updates.append(obligation.transgress(sheets[plan.orderer.id], level, deed, plan.rules))
    return updates


def return_implants(before: Genius, after: Genius) -> Iterator[Update]:
    """Send each implant that has come out of this body back to the maker whose Mania it binds."""
    within = {one.id for one in before.sheet.wonders if one.installed}
    for wonder in after.sheet.wonders:
        if wonder.bound_to and wonder.id in within and not (wonder.installed or wonder.orphan):
            yield WithLinks(after.key, partial(_return_implant, wonder))


def _return_implant(wonder: Wonder, host: Genius, linked: Sequence[Document]) -> Iterator[Record]:
    [maker] = (one for one in linked if isinstance(one, Genius) and one.id == wonder.bound_to)
    if len(maker.sheet.wonders) >= limits.WONDERS.most:
        return
    name = names.numbered(wonder.name, [one.name for one in maker.sheet.wonders])
    returned = _transplanted(wonder, host, maker).but(name=name)
    event = f"{wonder.public_name} goes back to its maker"
    seen_with = maker if host.hidden else host
    result = inventory.happened(seen_with, "Returned", names.capitalised(event))
    yield Record(
        result.but(audience=result.audience.telling(maker.owner)),
        inventory.replace(host, wonder, None),
        inventory.add(maker, returned),
    )


def _placed(wonder: Wonder, effect: Prognosis) -> Wonder:
    return wonder.but(
        installed=effect != "comes out",
        botched=wonder.botched if effect == "stays in" else effect == "is installed badly",
        orphan=effect == "turns orphan",
    )


def _known_as(genius: Genius) -> str:
    return (genius.known_as or SOMEONE) if genius.hidden else ""


def _audience(plan: SurgeryPlan) -> Audience:
    """The table sees any operation in which a player's character takes part."""
    cast = plan.patient, plan.orderer, plan.installer
    if seen := [one for one in cast if not one.hidden]:
        return secrecy.about(*seen).telling(seen[0].owner)
    return secrecy.about(*cast)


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
        return wonder.but(maker=giver.known_as or "Someone unknown")
    return wonder.but(maker=giver.name, maker_inspiration=giver.sheet.inspiration or None)

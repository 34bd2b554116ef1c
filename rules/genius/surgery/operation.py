"""Planning an operation: who does what to whom, the pool, and the danger."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from rules import limits, secrecy
from rules.errors import RuleError
from rules.genius.acting import attempt
from rules.genius.acting.attempt import Attempt, Takes
from rules.genius.dice.pools import Part, Pool
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import inventory, possessions
from rules.genius.sheet.actor import UNSKILLED, SheetActor
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.wonder import Embodiment, Wonder
from rules.genius.track import Track, Wound
from rules.genius.traits import LABORATORY, Attribute, Axiom, Category, Skill
from rules.model import DocumentChange, Frozen
from rules.pending import Pending
from rules.personal import Contains
from rules.secrecy import Audience

SELF_INSTALLATION = -5
WITH_AUTOMATA = -2
OWN_BEHOLDEN = 1
TRANSGRESSION = 7
FOOLHARDY_TRANSGRESSION = 5


class Speed(StrEnum):
    HOUR = "hour"
    MINUTE = "minute"
    TURN = "turn"


HASTE = {
    Speed.HOUR: (Attribute.INTELLIGENCE, 0),
    Speed.MINUTE: (Attribute.WITS, -2),
    Speed.TURN: (Attribute.WITS, -4),
}


class Crew(Frozen):
    """Beholden who operate. They have no sheet, so their dots are given."""

    name: str
    attribute: int
    skill: int


class Operation(Pending):
    """An operation that awaits Confirm. The id is that of the genius who orders it."""

    KIND: ClassVar = "operation"

    id: Annotated[int, Contains.CHARACTER] = 0
    wonder: int
    removing: bool = False
    patient: Annotated[int, Contains.CHARACTER]
    installer: Annotated[int, Contains.CHARACTER]
    """With a crew, their master."""
    crew: Crew | None = None
    speed: Speed = Speed.HOUR
    conscious: bool | None = None
    modifier: int = 0
    willpower: bool = False
    foolhardy: bool = False
    awaiting: tuple[int, ...] = ()
    """Characters whose players have yet to accept."""
    shown: str = ""
    """The danger as it was last shown, so that nobody confirms one risk and runs another."""

    @property
    def is_waiting(self) -> bool:
        """One that involves nobody else is only a question, which its asker may have dismissed."""
        return len({self.id, self.patient, self.installer}) > 1

    def waits_for(self) -> Sequence[int]:
        return self.awaiting or [self.patient]

    def label(self, cast: Sequence[Genius]) -> str:
        return f"operation to {'accept' if self.awaiting else 'confirm'}"

    def audience(self, cast: Sequence[Genius]) -> Audience:
        """Players may ask an introduced NPC, but an NPC patient's danger is for the GM alone."""
        orderer, patient, installer = cast
        is_open = bool(self.awaiting) or not patient.hidden
        others = (one for one in (patient, installer) if not (is_open and one.known_as))
        return secrecy.about(orderer, *others)

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        orderer = change.after
        if orderer and orderer.id == self.id and not inventory.get(orderer, Wonder, self.wonder):
            return None
        return super().after_linked_change(change)


@dataclass(frozen=True)
class SurgeryPlan:
    """An operation with the sheets as they are now."""

    operation: Operation
    orderer: Genius
    patient: Genius
    installer: Genius
    rules: GeniusRules
    by_gm: bool = False

    @property
    def wonder(self) -> Wonder:
        return inventory.still(self.orderer, Wonder, self.operation.wonder)

    @property
    def audience(self) -> Audience:
        return self.operation.audience([self.orderer, self.patient, self.installer])

    @property
    def surgeon(self) -> str:
        crew = self.operation.crew
        return crew.name if crew else self.installer.public_name

    @property
    def on_self(self) -> bool:
        return self.operation.crew is None and self.installer.id == self.patient.id

    @property
    def by_hand(self) -> bool:
        """Self-installation with no Automata to take over the knife."""
        return self.on_self and Axiom.AUTOMATA not in self.patient.sheet.axioms

    @property
    def conscious(self) -> bool:
        return self.by_hand or bool(self.operation.conscious)

    @property
    def pool(self) -> Pool:
        operation, wonder, sheet = self.operation, self.wonder, self.installer.sheet
        attribute, haste = HASTE[operation.speed]
        skill = Skill.ACADEMICS if wonder.form is Embodiment.FORMULATION else Skill.MEDICINE
        if crew := operation.crew:
            given = (attribute, crew.attribute), (skill, crew.skill)
            pool = (
                Pool(parts=tuple(Part(label=name.title(), dice=dots) for name, dots in given))
                .plus("unskilled", 0 if crew.skill else UNSKILLED[Category.MENTAL])
                .plus("Laboratory Equipment", sheet.merits.get(LABORATORY, 0))
                .plus("own beholden", OWN_BEHOLDEN if self.patient.id == self.orderer.id else 0)
            )
        else:
            traits = "inspiration", attribute, skill, LABORATORY
            pool = self.actor(self.installer).pool(*traits)
        if self.by_hand:
            pool = pool.plus("self-installation", SELF_INSTALLATION)
        elif self.on_self:
            pool = pool.plus("self-installation with Automata", WITH_AUTOMATA)
        present = sum(one.installed and one.key != wonder.key for one in self.patient.sheet.wonders)
        return (
            pool.plus(f"in one {operation.speed}", haste)
            .plus("wonders already present", -present)
            .plus("modifier", operation.modifier)
            .boosted(willpower=operation.willpower)
        )

    @property
    def transgression(self) -> int | None:
        if self.operation.removing:
            return None
        foolhardy = self.operation.foolhardy or self.pool.is_chance
        return FOOLHARDY_TRANSGRESSION if foolhardy else TRANSGRESSION

    @property
    def could_kill(self) -> bool:
        worst = self.track_after(exceptional=False)
        return self.pool.is_chance or worst.is_dying or worst.is_dead

    @property
    def danger(self) -> str:
        return f"{self.pool.size} {self.track_after(exceptional=False).model_dump_json()}"

    def actor(self, genius: Genius) -> SheetActor:
        return SheetActor.of(genius, self.rules, by_gm=self.by_gm)

    def lethal(self, *, exceptional: bool) -> int:
        return (1 if exceptional else self.wonder.rank) * (2 if self.conscious else 1)

    def track_after(self, *, exceptional: bool) -> Track:
        cut = self.patient.track.wounded(self.lethal(exceptional=exceptional), Wound.LETHAL)
        return cut.wounded(cut.health - cut.damage.total, Wound.BASHING)

    def begin(self) -> Attempt:
        """Refuse what cannot be done. Nothing is rolled or stored."""
        operation = self.operation
        _check_wonder(self.wonder, removing=operation.removing)
        possessions.require_calm(Held(owner=self.orderer, wonder=self.wonder))
        if operation.removing and self.patient.id != self.orderer.id:
            raise RuleError("The patient orders an extraction, and names you as installer.")
        is_unasked_npc = self.patient.hidden and self.patient.id in operation.awaiting
        if self.patient.is_dead and not is_unasked_npc:
            raise RuleError(f"{self.patient.name} is dead.")
        if self.by_hand and operation.conscious is False:
            raise RuleError(
                f"Without Automata, {self.patient.name} must be awake to operate. "
                "Name another installer."
            )
        if operation.willpower and (operation.crew or self.installer.id != self.orderer.id):
            raise RuleError(f"{self.orderer.name}'s Willpower cannot help someone else's roll.")
        # Until they accept, a refusal would tell what the patient's sheet holds.
        if self.patient.id not in {self.orderer.id, *operation.awaiting}:
            inventory.add(self.patient, self.wonder)
        limits.DICE.check(self.pool.size)
        takes = Takes.ACTION if operation.speed is Speed.TURN else Takes.ABILITY
        return attempt.begin(
            self.actor(self.installer),
            Takes.NOTHING if operation.crew else takes,
            willpower=operation.willpower,
        )


def _check_wonder(wonder: Wonder, *, removing: bool) -> None:
    if wonder.form is Embodiment.ORDINARY:
        raise RuleError(f"{wonder.name} is an ordinary wonder, and does not go into a body.")
    if wonder.orphan:
        raise RuleError(f"{wonder.name} is an orphan, so it cannot be operated on.")
    if removing and not wonder.installed:
        raise RuleError(f"{wonder.name} is not in the body, so there is nothing to extract.")
    if not removing and wonder.installed:
        remedy = " Take it out first, with /wonder extract." if wonder.botched else ""
        raise RuleError(f"{wonder.name} is in the body already.{remedy}")

"""Dying, first aid and hospital care."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal, Self

from rules import secrecy
from rules.clock import Clock
from rules.consequences import Record, Update
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import attempt
from rules.genius.acting.attempt import Takes
from rules.genius.conditions.condition import healable
from rules.genius.dice import pools
from rules.genius.dice.pools import Throw
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import HealthResult
from rules.genius.sheet.records import DaysCare
from rules.genius.track import Track, Wound
from rules.genius.traits import Attribute, Skill
from rules.model import DocumentChange, Weight
from rules.pending import Pending
from rules.personal import Contains
from rules.state_of_play import Latest

SUCCESSES_TO_EASE = {Wound.AGGRAVATED: 10, Wound.LETHAL: 5}


class Care(StrEnum):
    FIRST_AID = "first aid"
    HOSPITAL = "hospital"


class Dying(Pending):
    """It exists for as long as its character is dying and not stable."""

    KIND: ClassVar = "dying"
    CAN_BE_DROPPED: ClassVar = False

    character: Annotated[int, Contains.CHARACTER]
    tried: Annotated[tuple[int, ...], Latest] = ()
    """The medics who have rolled in this minute."""

    def label(self, cast: Sequence[Genius]) -> str:
        return "dying"

    def after_linked_change(self, change: DocumentChange[Genius]) -> Self | None:
        return self if change.after and change.after.needs_stabilizing else None


class DyingNews(HealthResult):
    TAG: ClassVar = "genius.dying"
    WEIGHT: ClassVar = Weight.DEATH

    name: str
    event: Literal["is dying", "is a minute nearer death", "is stable", "has died"]
    track: Track

    def summary(self) -> str:
        return f"{self.name} {self.event}"

    def retold(self) -> str:
        """The wound that made them start dying tells that itself."""
        return self.summary() if self.event in {"is stable", "has died"} else ""


class Treated(HealthResult):
    TAG: ClassVar = "genius.treatment"

    medic: str
    medic_hidden: bool
    patient: str
    patient_hidden: bool
    care: Care
    throw: Throw
    outcome: str = ""
    """What the roll completed, if anything, such as "is stable"."""
    progress: tuple[int, int] | None = None
    """The day's successes so far, and how many are needed."""
    before: Track | None
    after: Track | None

    def summary(self) -> str:
        care = "first aid" if self.care is Care.FIRST_AID else "hospital care"
        outcome = f", who {self.outcome}" if self.outcome else f": {self.throw.tally}"
        return f"{self.medic} gives {care} to {self.patient}{outcome}"

    def retold(self) -> str:
        return self.summary() if self.outcome == "is stable" else ""

    def for_players(self) -> Self:
        seen = self.but(before=None, after=None, progress=None) if self.patient_hidden else self
        if self.medic_hidden:
            return seen.but(throw=self.throw.unitemised())
        return seen


def notice_dying(change: DocumentChange[Any]) -> Iterator[Update]:
    """Make whoever has begun to die wait on the GM. An NPC does so without a card."""
    genius = change.after
    if genius and genius.needs_stabilizing and not change.linked_of(Dying):
        dying = Dying(character=genius.id)
        yield dying if genius.hidden else Record(_news(genius, event="is dying"), dying)


def minute_passes(dying: Dying, genius: Genius) -> Record:
    after = _worsened(genius, 1)
    event = "has died" if after.is_dead else "is a minute nearer death"
    return Record(_news(after, event=event), after, dying.but(tried=()))


def stabilize(genius: Genius) -> Record:
    return Record(_news(genius, event="is stable"), genius.having(stable=True))


def die(genius: Genius) -> Record:
    after = _worsened(genius, genius.sheet.damage.lethal)
    return Record(_news(after, event="has died"), after)


def _worsened(genius: Genius, wounds: int) -> Genius:
    return genius.having(damage=genius.track.wounded(wounds, Wound.LETHAL).damage)


def _news(genius: Genius, **fields: Any) -> DyingNews:
    track, audience = genius.track, secrecy.about(genius)
    return DyingNews(name=genius.name, track=track, audience=audience, **fields)


def treat(
    medic: SheetActor,
    patient: Genius,
    care: Care,
    modifier: int,
    dying: Dying | None,
    clock: Clock,
    dice: Dice,
) -> list[Record]:
    """Make one roll of first aid or hospital care. It needs nobody's consent."""
    healer, is_first_aid = medic.genius, care is Care.FIRST_AID
    if healer.id == patient.id:
        # Not even for a GM, whose current character is often the patient by chance.
        attempt.check_able(replace(medic, by_gm=False))
    begun = attempt.begin(medic, Takes.ACTION if is_first_aid else Takes.ABILITY)
    if healer.id == patient.id:
        patient = begun.paid or patient
    today = patient.care if patient.care.day == clock.day else DaysCare(day=clock.day)
    if why := _why_useless(patient, care, today):
        if patient.hidden and not medic.by_gm:
            why = "cannot be helped by that now."
        raise RuleError(f"{patient.public_name} {why}")
    attribute = Attribute.DEXTERITY if is_first_aid else Attribute.INTELLIGENCE
    throw = pools.roll(medic.pool(attribute, Skill.MEDICINE).plus("", modifier), dice)
    after, outcome, progress = _treated(patient, care, today, throw.successes)
    is_behind_screen = patient.hidden and medic.by_gm and healer.hidden
    audience = (
        secrecy.about(healer, patient) if is_behind_screen else secrecy.openly(healer, patient)
    )
    is_stranger = healer.hidden and not (healer.known_as or is_behind_screen)
    has_tried = dying is not None and healer.id in dying.tried
    result = Treated(
        medic="Someone" if is_stranger else medic.name,
        medic_hidden=healer.hidden,
        patient=patient.public_name,
        patient_hidden=patient.hidden,
        care=care,
        throw=throw,
        outcome=outcome,
        progress=progress,
        before=patient.track,
        after=after.track,
        remarks=("That is their second try in this minute.",) if has_tried else (),
        audience=audience.telling(patient.owner),
    )
    changed: list[Genius | Dying] = [after] if after != patient else []
    if dying and not (has_tried or throw.successes):
        changed.append(dying.but(tried=(*dying.tried, healer.id)))
    return begun.finish(result, *changed, clock=clock, dice=dice)


def _why_useless(patient: Genius, care: Care, today: DaysCare) -> str:
    damage = patient.sheet.damage
    if patient.is_dead:
        return "is dead."
    if patient.needs_stabilizing:
        return "is dying, and needs first aid before that." if care is Care.HOSPITAL else ""
    if care in today.finished:
        return "has had all the good of that for today. The GM starts a new day with /next day."
    if care is Care.FIRST_AID and Wound.BASHING not in healable(patient.track, patient.conditions):
        advice = " For worse wounds, use /aid with care:hospital." if damage.serious.total else ""
        return f"has no bashing wound that first aid can heal.{advice}"
    if care is Care.HOSPITAL and not damage.serious.total:
        return "has no lethal or aggravated wound for a hospital to treat."
    return ""


def _treated(
    patient: Genius, care: Care, today: DaysCare, successes: int
) -> tuple[Genius, str, tuple[int, int] | None]:
    """Return the patient afterwards, and a `Treated`'s outcome and progress."""
    sheet = patient.sheet
    if patient.needs_stabilizing:
        return patient.having(stable=bool(successes)), "is stable" if successes else "", None
    worst = Wound.AGGRAVATED if sheet.damage.aggravated else Wound.LETHAL
    needed = sheet.damage.total if care is Care.FIRST_AID else SUCCESSES_TO_EASE[worst]
    total = today.successes.get(care, 0) + successes
    if total < needed:
        counted = today.but(successes=today.successes | {care.value: total})
        return patient.but(care=counted) if successes else patient, "", (total, needed)
    patient = patient.but(care=today.but(finished=(*today.finished, care.value)))
    if care is Care.FIRST_AID:
        damage = patient.track.healed(1, Wound.BASHING).damage
        return patient.having(damage=damage, unconscious=False), "heals 1 bashing", (total, needed)
    lighter = Wound.LETHAL if worst is Wound.AGGRAVATED else Wound.BASHING
    damage = patient.track.healed(1, worst).wounded(1, lighter).damage
    # Someone whose track is still full does not get up from the operating table.
    eased = patient.having(damage=damage, unconscious=sheet.unconscious or patient.track.is_dying)
    return eased, f"trades 1 {worst} for {lighter}", (total, needed)

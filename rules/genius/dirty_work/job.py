"""A job for beholden, and the tables that make it easier or harder."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from rules.consequences import Delete, Record, Update
from rules.genius.beholden import beholden
from rules.genius.house_rules import Heads
from rules.genius.sheet.genius import Genius
from rules.genius.topics import GeniusTopic
from rules.model import DocumentChange, Result
from rules.pending import Pending
from rules.personal import Contains, NoteLink


class Factor(NamedTuple):
    label: str
    dice: int
    examples: str = ""


class Activity(StrEnum):
    SURVEILLANCE = "surveillance"
    HARRYING = "harrying"
    THEFT = "theft"
    DESTRUCTION = "destruction"
    STRIKE = "strike"
    ASSASSINATION = "assassination"
    KIDNAPPING = "kidnapping"


class Target(StrEnum):
    CITIZEN = "citizen"
    GUARD = "guard"
    TRAINED = "trained"
    ELITE = "elite"
    CITY = "city"
    NATIONAL = "national"
    BEHOLDEN = "beholden"
    ORPHAN = "orphan"
    GENIUS = "genius"


class Circumstance(StrEnum):
    UNCLEAR = "unclear"
    UNFAMILIAR = "unfamiliar"
    UNSUITED = "unsuited"
    SPECIALIZED = "specialized"
    PUBLIC = "public"


ACTIVITIES = {
    Activity.SURVEILLANCE: 0,
    Activity.HARRYING: -1,
    Activity.THEFT: -2,
    Activity.DESTRUCTION: -3,
    Activity.STRIKE: -3,
    Activity.ASSASSINATION: -4,
    Activity.KIDNAPPING: -5,
}
TARGETS = {
    Target.CITIZEN: Factor("ordinary citizen", +1, "an ordinary person"),
    Target.GUARD: Factor("guarded target", 0, "beat cop, veteran, someone wary"),
    Target.TRAINED: Factor("trained target", -1, "detective, soldier, local celebrity"),
    Target.ELITE: Factor("elite target", -2, "special forces, the rich or influential"),
    Target.CITY: Factor("city or state figure", -3, "mayor, crime boss, corporate chief"),
    Target.NATIONAL: Factor("national figure", -4, "senator, billionaire, president"),
}
RATED_BY = {Target.BEHOLDEN: "Prowess", Target.ORPHAN: "rank", Target.GENIUS: "Inspiration"}
"""Targets whose penalty is one of their own ratings."""
SIZE_RATIOS = {
    Fraction(4): Factor("4 to 1", 4),
    Fraction(3): Factor("3 to 1", 3),
    Fraction(2): Factor("2 to 1", 2),
    Fraction(3, 2): Factor("by half", 1),
}
CIRCUMSTANCES = {
    Circumstance.UNCLEAR: Factor("unclear orders", -1),
    Circumstance.UNFAMILIAR: Factor("unfamiliar task", -1),
    Circumstance.UNSUITED: Factor("outside their talents", -2),
    Circumstance.SPECIALIZED: Factor("specialized for it", +1),
    Circumstance.PUBLIC: Factor("working in public", -2),
}
WONDER_RANKS = range(1, 6)


JobStage = Literal["proposed", "approved", "vetoed", "cancelled"]


class JobResult(Result):
    """Never holds the target's rating, so a job's cards and entries are the same for everyone."""

    TOPIC: ClassVar = GeniusTopic.DIRTY_WORK

    name: str
    group: str
    activity: Activity

    def note_link(self) -> NoteLink:
        return NoteLink(takes=self.activity)


class Dropped(JobResult):
    TAG: ClassVar = "genius.job.dropped"

    stage: JobStage

    def summary(self) -> str:
        return f"{self.name}'s {self.activity} with {self.group}: {self.stage}"


class Job(Pending):
    """Dirty work that has been proposed and not yet rolled."""

    KIND: ClassVar = "job"
    CAN_TURN_SECRET: ClassVar = True

    character: Annotated[int, Contains.CHARACTER]
    group: int
    activity: Activity
    target: Target
    goal: Annotated[str, Contains.NOTE] = ""
    rating: Annotated[int, Field(ge=0, le=10)] | None = None
    opposition: Heads | None = None
    sent: Heads | None = None
    modifier: Annotated[int, Field(ge=-50, le=50)] = 0
    circumstances: tuple[Circumstance, ...] = ()
    wonder_rank: int = 0
    """The lowest rank among the wonders that more than half of them carry."""
    safe: bool = False
    mania: int = 0
    approved: bool = False
    gm_warned: bool = False

    @property
    def removes_a_genius(self) -> bool:
        deadly = self.activity in {Activity.ASSASSINATION, Activity.KIDNAPPING}
        return deadly and self.target is Target.GENIUS

    @property
    def lacks_rating(self) -> bool:
        matters = self.removes_a_genius or (self.target in RATED_BY and not self.safe)
        return matters and self.rating is None

    def waits_for(self) -> Sequence[int]:
        return [self.character] if self.approved else []

    def label(self, cast: Sequence[Genius]) -> str:
        return f"{self.activity} to {'roll' if self.approved else 'approve'}"

    def cancel(self, cast: Sequence[Genius], stage: JobStage = "cancelled") -> list[Update]:
        [genius] = cast
        dropped = Dropped(
            name=genius.public_name,
            group=beholden.still(genius, self.group).name,
            activity=self.activity,
            stage=stage,
            note=self.goal,
            audience=self.audience(cast),
        )
        return [Delete(self), Record(dropped)]

    def after_linked_change(self, change: DocumentChange[Any]) -> Self | None:
        if change.after and not beholden.get(change.after, self.group):
            return None
        return super().after_linked_change(change)


def size_modifier(sent: int, opposition: int) -> Factor:
    for ratio, row in SIZE_RATIOS.items():
        if sent >= opposition * ratio:
            return Factor(f"outnumbering {row.label}", row.dice)
        if opposition >= sent * ratio:
            return Factor(f"outnumbered {row.label}", -row.dice)
    return Factor("even numbers", 0)

"""A genius's study of a subject. It is rolled blind."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from rules import names, secrecy
from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import attempt
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.analysis import findings
from rules.genius.analysis.findings import Finding
from rules.genius.analysis.subjects import AnalysisResult, Facts, Rarity, Subject, SubjectKind
from rules.genius.dice import pools
from rules.genius.dice.pools import Outcome, Pool, Throw
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.scene_state import InScene
from rules.genius.traits import Attribute, Axiom, Kind
from rules.model import CHARACTER, Change, Frozen, Key
from rules.personal import Contains

NO_TOUCH = -2
ONE_TURN = -2
SAME_FOUNDATION = 2
RARITY = {Rarity.ORDINARY: 0, Rarity.COMMON: 1, Rarity.UNIQUE: -3}


@dataclass(frozen=True)
class Examination:
    """All that the player chooses."""

    touch: bool = True
    hasty: bool = False
    gizmo: Held | None = None


class Lie(Frozen):
    told: Facts
    truth: Facts
    """As it was when the lie was made up."""


class Study(InScene):
    """How one analyst stands with one subject."""

    KIND: ClassVar = "study"

    analyst: Annotated[int, Contains.CHARACTER]
    subject: int = 0
    sheet: int = 0
    """In place of a subject: the character who is studied."""
    outcome: Outcome | None = None
    best_pool: int = 0
    lie: Lie | None = None

    def needs(self) -> list[Key]:
        studied = (CHARACTER, self.sheet) if self.sheet else (Subject.KIND, self.subject)
        return [*super().needs(), studied]


class Screen(Frozen):
    """The GM's side of an analysis."""

    throw: Throw | None
    """None if the findings were only repeated."""
    outcome: Outcome
    truth: tuple[Finding, ...]


class Analysed(AnalysisResult):
    TAG: ClassVar = "genius.analysis"

    name: str
    subject: str
    findings: tuple[Finding, ...]
    screen: Screen | None
    costs: tuple[Change, ...] = ()

    def summary(self) -> str:
        return f"{self.name} studies {self.subject}"

    def for_players(self) -> Self:
        return self.but(screen=None)


def pool_for(analyst: SheetActor, subject: Subject, truth: Facts, examination: Examination) -> Pool:
    genius, pool = analyst.genius, analyst.pool("inspiration", Attribute.WITS)
    if held := examination.gizmo:
        if held.wonder.axiom is not Axiom.APOKALYPSI:
            raise RuleError(f"A gizmo is a wonder of Apokalypsi, and {held.wonder.name} is not.")
        pool = WonderUse(held, genius).added_to(pool.plus(held.wonder.name, held.wonder.rank))
    own = _foundation(genius.sheet.foundation)
    colleague = (
        truth.kind is SubjectKind.GENIUS and bool(own) and own == _foundation(truth.foundation)
    )
    return (
        pool.plus("no touch", 0 if examination.touch else NO_TOUCH)
        .plus("one turn", ONE_TURN if examination.hasty else 0)
        .plus(subject.rarity, RARITY[subject.rarity])
        .plus("same foundation", SAME_FOUNDATION if colleague else 0)
        .plus("partly concealed", -subject.cover)
    )


def analyse(
    analyst: SheetActor,
    subject: Subject,
    truth: Facts,
    examination: Examination,
    study: Study,
    others: Sequence[Study],
    clock: Clock,
    dice: Dice,
) -> list[Record]:
    """`others` are the scene's studies of this subject, which all get the same lie."""
    genius, pool = analyst.genius, pool_for(analyst, subject, truth, examination)
    gizmo = WonderUse(examination.gizmo, genius) if examination.gizmo else None
    begun = attempt.begin(analyst, wonder=gizmo)
    if analyst.kind is not Kind.GENIUS:
        raise RuleError(f"{genius.name} has no Inspiration. Only a genius can see such things.")
    study, result = examine(genius, subject, truth, pool, study, others, dice)
    return begun.finish(result.but(costs=begun.costs), study, clock=clock, dice=dice)


def examine(
    genius: Genius,
    subject: Subject,
    truth: Facts,
    pool: Pool,
    study: Study,
    others: Sequence[Study],
    dice: Dice,
) -> tuple[Study, Analysed]:
    """Roll, unless an earlier study stands, and work out what the analyst is told."""
    if study.outcome is Outcome.FAILURE:
        raise RuleError(f"{genius.name} cannot analyze {subject.name} again until the next scene.")
    throw = None
    if study.outcome is None or max(pool.size, 0) > study.best_pool:
        throw = pools.roll(pool, dice)
        study = study.but(outcome=_kept(study.outcome, throw.outcome), best_pool=max(pool.size, 0))
    outcome, seen = study.outcome or Outcome.FAILURE, truth
    if outcome is Outcome.DRAMATIC_FAILURE:
        known = next((one.lie for one in (study, *others) if one.lie), None)
        lie = known or Lie(told=findings.invent(truth, dice), truth=truth)
        study, seen = study.but(lie=lie), findings.refreshed(lie.told, lie.truth, truth)
    told = findings.of(seen, exceptional=outcome is Outcome.EXCEPTIONAL)
    return study, Analysed(
        name=genius.public_name,
        subject=subject.name,
        audience=secrecy.about(genius).only(genius.owner if subject.visible else None),
        findings=() if outcome is Outcome.FAILURE else told,
        screen=Screen(throw=throw, outcome=outcome, truth=findings.of(truth, exceptional=True)),
    )


def _kept(earlier: Outcome | None, now: Outcome) -> Outcome:
    """The better of the two, but a lie stays a lie."""
    if earlier is Outcome.DRAMATIC_FAILURE:
        return earlier
    return max(earlier or now, now, key=list(Outcome).index)


def _foundation(name: str) -> str:
    """Progenitor and Progenitors are one foundation, and rogues have none."""
    key = names.squash(name).removesuffix("s")
    return "" if key in {"rogue", "none"} else key

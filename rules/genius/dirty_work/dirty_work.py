"""Dirty work, from the proposal through the GM's approval to the roll."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules import values
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import attempt, points
from rules.genius.acting.attempt import Takes
from rules.genius.beholden import beholden
from rules.genius.beholden.ledger import Ledger
from rules.genius.dice import odds, pools
from rules.genius.dice.odds import Chances
from rules.genius.dice.pools import Outcome, Part, Pool, Throw
from rules.genius.dirty_work.job import (
    ACTIVITIES,
    CIRCUMSTANCES,
    RATED_BY,
    TARGETS,
    Factor,
    Job,
    JobResult,
    JobStage,
    size_modifier,
)
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden
from rules.genius.traits import Attribute, Skill
from rules.model import Change
from rules.personal import NoteLink


@dataclass(frozen=True)
class Sender:
    """The genius behind a job, as things stand now."""

    actor: SheetActor
    ledger: Ledger

    @property
    def genius(self) -> Genius:
        return self.actor.genius

    @property
    def rules(self) -> GeniusRules:
        return self.actor.rules


class Briefing(JobResult):
    """A job before its roll."""

    TAG: ClassVar = "genius.job.briefing"

    stage: JobStage
    pool: Pool | None
    """None for a job that is not dangerous."""
    lacks_rating: bool
    intimidation: Pool | None
    mania: int
    chances: tuple[Chances, ...]
    """For each amount of Mania that can be spent, from 0."""
    used: int
    number: int

    def note_link(self) -> NoteLink:
        """A proposal is always typed afresh."""
        return NoteLink(
            takes=self.activity if self.stage == "approved" else None, gives=self.activity
        )

    def summary(self) -> str:
        return f"{self.name}'s {self.activity} with {self.group}: {self.stage}"


class JobDone(JobResult):
    TAG: ClassVar = "genius.job.done"
    NOTABLE: ClassVar = True

    outcome: Outcome
    throw: Throw | None = None
    intimidation: Throw | None = None
    chance: float = 1
    changes: tuple[Change, ...]
    may_execute: bool = False
    may_lose_prowess: bool = False

    def summary(self) -> str:
        return f"{self.name}'s {self.activity} with {self.group}: {self.outcome}"


def screened(job: Job, ledger: Ledger) -> Job:
    """Return the job, made secret if the uses and penalty on its card would give a secret away."""
    return job.but(secret=True) if ledger.betrays_secret else job


def disclosed(sender: Sender) -> Sender:
    """Let the table see the chapter's totals from now on, for someone who wants an open job."""
    return replace(sender, ledger=sender.ledger.but(secret=False))


def propose(job: Job, sender: Sender) -> Job:
    """Refuse now what rolling it would refuse. Return it, approved if it needs no GM."""
    later = sender.actor.with_sheet(points.another_turn(sender.genius))
    attempt.begin(later, Takes.ABILITY, mania=job.mania)
    _ready_group(job, sender)
    if job.rating is not None and job.target not in RATED_BY:
        raise RuleError("A rating is only for a target that is beholden, an orphan or a genius.")
    if sender.actor.by_gm:
        _check_rating(job)
        return job.but(approved=True, gm_warned=True)
    return job.but(approved=not _needs_gm(job, sender))


def amend(job: Job, amended: Job, sender: Sender) -> Job:
    """A player who changes an approved job's modifiers has to have it approved again."""
    if sender.actor.by_gm or amended == job:
        return amended
    return amended.but(approved=not _needs_gm(job, sender))


def approve(job: Job, sender: Sender) -> Job:
    """A job that the book would usually refuse is held back once, so the GM can be warned."""
    job = values.validated(job)
    _check_rating(job)
    if warning(job, sender) and not job.gm_warned:
        return job.but(approved=False, gm_warned=True)
    return job.but(approved=True)


def warning(job: Job, sender: Sender) -> str | None:
    """For the GM's eyes only."""
    own = sender.genius.sheet.inspiration
    if job.removes_a_genius and job.rating is not None and job.rating >= own:
        return (
            f"This job would kill or capture a genius of Inspiration {job.rating}, and "
            f"{sender.genius.name} has {own}. The book advises refusing such jobs."
        )
    return None


def brief(job: Job, sender: Sender) -> Briefing:
    genius = sender.genius
    group = beholden.still(genius, job.group)
    pool, intimidation = _pool(job, group, sender), _intimidation(sender)
    spendable = min(genius.sheet.mania, genius.sheet.turn_limit(sender.rules))
    amounts = range(max(spendable, job.mania) + 1)
    return Briefing(
        name=genius.public_name,
        group=group.name,
        activity=job.activity,
        note=job.goal,
        audience=job.audience([genius]),
        stage="approved" if job.approved else "proposed",
        pool=None if job.safe else pool.boosted(mania=job.mania),
        lacks_rating=job.lacks_rating,
        intimidation=intimidation,
        mania=job.mania,
        chances=tuple(_chances(pool.boosted(mania=mania), intimidation) for mania in amounts),
        used=sender.ledger.used(group),
        number=group.number,
    )


def resolve(job: Job, sender: Sender, dice: Dice) -> tuple[Genius, Ledger, JobDone]:
    if not job.approved:
        raise RuleError("The GM has not approved this job yet.")
    genius, ledger = sender.genius, sender.ledger
    begun = attempt.begin(sender.actor, Takes.ABILITY, mania=0 if job.safe else job.mania)
    group = _ready_group(job, sender)
    result = JobDone(
        name=genius.public_name,
        group=group.name,
        activity=job.activity,
        note=job.goal,
        audience=job.audience([genius]),
        outcome=Outcome.SUCCESS,
        changes=(),
        remarks=begun.remarks,
        may_lose_prowess=group.prowess > 0,
    )
    if not job.safe:
        pool, threat = _pool(job, group, sender).boosted(mania=job.mania), _intimidation(sender)
        chance = odds.to_succeed(_chances(pool, threat))
        fear = pools.roll(threat, dice) if threat else None
        throw = pools.roll(pool.plus("Intimidation", fear.successes if fear else 0), dice)
        result = result.but(outcome=throw.outcome, throw=throw, intimidation=fear, chance=chance)
    secret = job.secret or (ledger.secret and bool(ledger.owed))
    after = _aftermath(ledger, group, result.outcome).but(secret=secret)
    failed = result.outcome in {Outcome.FAILURE, Outcome.DRAMATIC_FAILURE}
    changes = (*begun.costs, *ledger.changes_to(after, group))
    result = result.but(changes=changes, may_execute=failed and not after.executed)
    return begun.paid or genius, after, result


def _aftermath(ledger: Ledger, group: Beholden, outcome: Outcome) -> Ledger:
    if outcome is Outcome.EXCEPTIONAL:
        return ledger.but(penalty=0)
    ledger = ledger.with_uses(group, ledger.used(group) + 1)
    if outcome is Outcome.SUCCESS:
        return ledger
    penalty = ledger.penalty if ledger.executed else ledger.penalty - 1
    ledger = ledger.but(failed=True, penalty=penalty)
    if outcome is Outcome.FAILURE:
        return ledger
    return ledger.but(locked_out=True, owed=(*ledger.owed, group.id))


def _ready_group(job: Job, sender: Sender) -> Beholden:
    ledger, group = sender.ledger, beholden.still(sender.genius, job.group)
    if ledger.locked_out:
        raise RuleError(
            f"After that massacre, {sender.genius.name} can attempt no more dirty work "
            "until the next chapter."
        )
    ledger.require_settled(group)
    if ledger.used(group) >= group.number:
        raise RuleError(
            f"{group.name} have no uses left this chapter: Number {group.number}, and "
            f"{ledger.used(group)} used."
        )
    if (job.sent or 0) > (heads := group.head_count(sender.rules)):
        raise RuleError(f"{group.name} have {heads} heads, so {job.sent} cannot be sent.")
    return group


def _needs_gm(job: Job, sender: Sender) -> bool:
    # Igor can only speak privately to a GM who clicks, so a warning needs the approval step.
    return sender.rules.dirty_work_approval or job.lacks_rating or bool(warning(job, sender))


def _check_rating(job: Job) -> None:
    if job.lacks_rating:
        raise RuleError(f"This job needs a rating: the target's {RATED_BY[job.target]}.")


def _pool(job: Job, group: Beholden, sender: Sender) -> Pool:
    """All but Mania and Intimidation. Wounds do not count: the genius stays at home."""
    rated = job.target in RATED_BY
    difficulty = Factor(f"difficulty ({job.target})", job.modifier - (job.rating or 0))
    rows = [Factor("Prowess", group.prowess), difficulty if rated else TARGETS[job.target]]
    if job.opposition:
        rows.append(size_modifier(job.sent or group.head_count(sender.rules), job.opposition))
    rows.append(Factor(job.activity, ACTIVITIES[job.activity]))
    rows += [CIRCUMSTANCES[circumstance] for circumstance in job.circumstances]
    parts = (Part(label=row.label, dice=row.dice) for row in rows)
    return (
        Pool(parts=tuple(parts))
        .plus("wonders", job.wonder_rank)
        .plus("adjustment", 0 if rated else job.modifier)
        .plus("earlier failures", sender.ledger.penalty)
    )


def _intimidation(sender: Sender) -> Pool | None:
    if not sender.ledger.executed:
        return None
    return sender.actor.pool(Attribute.PRESENCE, Skill.INTIMIDATION)


def _chances(pool: Pool, intimidation: Pool | None) -> Chances:
    if intimidation is None:
        return odds.outcomes(pool)
    return odds.mixed(
        (weight, odds.outcomes(pool.plus("Intimidation", bonus)))
        for bonus, weight in enumerate(odds.successes(intimidation.size))
    )

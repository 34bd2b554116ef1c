"""The dirty work card, from proposal to outcome."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.cogs.genius.beholden import cards as beholden_cards
from bot.cogs.genius.dice import throws
from bot.core.cards import notices, text
from bot.core.cards.card import Box, Button, Card, Form, Menu, Option, Tone, to
from bot.core.cards.symbols import LOCK
from bot.core.cards.text import labelled, percent, signed
from bot.core.waiting import ON_GM
from rules.genius.dice import odds
from rules.genius.dice.pools import Outcome
from rules.genius.dirty_work.dirty_work import Briefing, JobDone
from rules.genius.dirty_work.job import (
    CIRCUMSTANCES,
    RATED_BY,
    TARGETS,
    WONDER_RANKS,
    Dropped,
    Job,
    JobResult,
    Target,
)
from rules.genius.sheet.genius import Genius

APPROVE = "job.approve"
ADJUST = "job.adjust"
ADJUSTED = "job.adjusted"
VETO = "job.veto"
CANCEL = "job.cancel"
MODIFIERS = "job.modifiers"
MANIA = "job.mania"
ROLL = "job.roll"

_AFTERMATH = {
    Outcome.DRAMATIC_FAILURE: "They are massacred. Choose the dot that they lose for good.",
    Outcome.EXCEPTIONAL: "The job costs no use, and clears any failure penalty.",
}


def briefing(result: Briefing) -> Card:
    stage = "awaiting the GM" if result.stage == "proposed" else "approved"
    lines = [labelled("Uses", f"{result.used} of {result.number} so far"), *_prospects(result)]
    return _card(result, stage, Tone.WAITING, lines)


def open_job(result: Briefing, job: Job) -> Card:
    modifiers = Menu("Modifiers", to(MODIFIERS, job), list(_modifiers(job)), several=True)
    if job.approved:
        first = Button("Roll", to(ROLL, job), ButtonStyle.primary)
    else:
        first = Button("Approve", to(APPROVE, job), ButtonStyle.success, for_gm=True)
    card = briefing(result)
    if job.secret:
        awaited = f"It waits for {text.escape(result.name)} in `/party`." if job.approved else ON_GM
        card = card.but(lines=[*card.lines, text.block(f"{LOCK}{awaited}")])
    return card.with_controls(
        None if job.safe else modifiers,
        Menu("Mania", to(MANIA, job), list(_mania(result))) if job.approved else None,
        first,
        Button("Adjust", to(ADJUST, job), for_gm=True),
        Button("Veto", to(VETO, job), ButtonStyle.danger, for_gm=True),
        Button("Cancel", to(CANCEL, job)),
    )


def with_why_secret(card: Card) -> Card:
    why = (
        "It is secret, since its totals would give away an earlier secret job. To show them, "
        "send it with `secret:false`."
    )
    return card.but(lines=[*card.lines, why])


def dropped(result: Dropped) -> Card:
    return _card(result, result.stage, Tone.PLAIN, ["It costs nothing."])


def done(result: JobDone) -> Card:
    throw, fear = result.throw, result.intimidation
    if throw is None:
        lines = ["Not dangerous, so there is no roll."]
    else:
        faces, pool = throws.thrown(throw)
        lines = [faces, f"{pool} ({percent(result.chance)} to succeed)"]
    if fear:
        lines.append(
            labelled("Intimidation", f"{throws.arithmetic(fear.pool)}: {throws.faces(fear)}")
        )
    lines.append(text.block(text.changes(result.changes), _AFTERMATH.get(result.outcome, "")))
    verdict = throws.verdict(throw) if throw else result.outcome.upper()
    return _card(result, verdict, throws.TONES[result.outcome], lines)


def with_losses(card: Card, result: JobDone, genius: Genius, group: int) -> Card:
    if result.outcome is Outcome.DRAMATIC_FAILURE:
        losses = beholden_cards.massacre_buttons(genius, group, prowess=result.may_lose_prowess)
        return card.with_controls(*losses)
    if result.may_execute:
        return card.with_controls(beholden_cards.loss_button(genius, group, "execution"))
    return card


def gm_warning(warning: str, job: Job) -> Card:
    remedy = "Veto is there until it is rolled." if job.approved else "Approve again to allow it."
    return notices.note("For the GM", warning, remedy, tone=Tone.BAD)


def gm_rating(job: Job) -> Card:
    rating = f"The target's {RATED_BY[job.target]} is {job.rating}."
    return notices.note("For the GM", f"{rating} Players see only the difficulty.")


def adjust_form(job: Job) -> Form:
    targets = [
        Option(target_label(target), target, chosen=target is job.target) for target in Target
    ]
    dangers = [
        Option("Dangerous: roll for it", "no", chosen=not job.safe),
        Option("Safe: it succeeds without a roll", "yes", chosen=job.safe),
    ]
    rating_hint = "Only for beholden (Prowess), an orphan (rank) or a genius (Inspiration)."
    boxes = [
        Box("modifier", "Adjustment", str(job.modifier), hint="In dice, such as +1 or -2."),
        Box("target", "Target", options=targets),
        Box("rating", "Target's rating", _blank_if_none(job.rating), hint=rating_hint),
        Box("opposition", "Opposition", _blank_if_none(job.opposition), hint="How many heads."),
        Box("safe", "Danger", options=dangers),
    ]
    return Form("Adjust and approve", to(ADJUSTED, job), boxes)


def target_label(target: Target) -> str:
    if target in RATED_BY:
        return f"{target}: minus its {RATED_BY[target]}"
    return f"{target}: {TARGETS[target].examples} ({signed(TARGETS[target].dice)})"


def _card(result: JobResult, state: str, tone: Tone, lines: list[str]) -> Card:
    return Card(
        title=f"Dirty work: {result.activity} – {state}",
        who=f"{result.name} · {result.group}",
        tone=tone,
        lines=[text.quote(result.note), *lines],
    )


def _prospects(result: Briefing) -> Iterator[str]:
    if result.pool is None:
        yield "Not dangerous: it succeeds without a roll, and spends a use."
        return
    yield labelled("Pool", throws.arithmetic(result.pool))
    if result.intimidation:
        yield labelled("Intimidation", f"{throws.arithmetic(result.intimidation)}, rolled first")
    if result.lacks_rating:
        yield "The GM has yet to rate the target, so there are no odds."
    else:
        yield text.block(*throws.chances(result.chances[result.mania]))


def _modifiers(job: Job) -> Iterator[Option]:
    for circumstance, row in CIRCUMSTANCES.items():
        label = f"{row.label.capitalize()} {signed(row.dice)}"
        yield Option(label, circumstance, chosen=circumstance in job.circumstances)
    for rank in WONDER_RANKS:
        detail = "Over half carry relevant wonders; the lowest rank counts"
        yield Option(f"Rank {rank} wonders +{rank}", str(rank), detail, rank == job.wonder_rank)


def _mania(result: Briefing) -> Iterator[Option]:
    for amount, chances in enumerate(result.chances):
        label = f"{amount or 'No'} Mania: {percent(odds.to_succeed(chances))} to succeed"
        detail = text.unmarked(", ".join(throws.chances(chances)))
        yield Option(label, str(amount), detail, chosen=amount == result.mania)


def _blank_if_none(value: int | None) -> str:
    return "" if value is None else str(value)

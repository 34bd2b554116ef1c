"""An operation: the request, the danger and the outcome."""

from discord import ButtonStyle

from bot.cogs.genius.dice import throws
from bot.cogs.genius.health import cards as health_cards
from bot.cogs.genius.wonders import cards as wonder_cards
from bot.core.cards import notices, text
from bot.core.cards.card import Button, Card, Field, Ping, Saved, Tone, to
from bot.core.cards.symbols import WARNING
from bot.core.cards.text import escape, labelled
from rules import names
from rules.genius.dice import odds
from rules.genius.sheet.genius import Genius
from rules.genius.surgery.operation import SurgeryPlan
from rules.genius.surgery.surgery import Operated
from rules.genius.track import Track

ACCEPT = "surgery.accept"
CALL_OFF = "surgery.call_off"
OPERATE = "surgery.operate"


def request(plan: SurgeryPlan) -> Card:
    """It shows no figure, since those come from sheets whose players have not agreed yet."""
    operation = plan.operation
    asked = {one.id: one for one in (plan.patient, plan.installer) if one.id in operation.awaiting}
    waiting = names.listing((one.name for one in asked.values()), "and")
    return Card(
        title="An operation is proposed",
        who=plan.orderer.name,
        tone=Tone.WAITING,
        lines=[
            labelled("To remove" if operation.removing else "To install", _wonder(plan)),
            *_parts(plan),
            (
                f"It waits for **{escape(waiting)}**. The danger is shown next, and the patient "
                "has the last word."
            ),
        ],
        controls=[Button("Accept", to(ACCEPT, operation), ButtonStyle.success), _call_off(plan)],
        ping=Ping([user for one in asked.values() for user in one.players], "Will you take part?"),
        private=False,
    )


def danger(plan: SurgeryPlan, *, public: bool) -> Card:
    pool, wonder, level = plan.pool, plan.wonder, plan.transgression
    shows_pool = not plan.installer.hidden or (plan.by_gm and not public)
    chances = "\n".join(throws.chances(odds.outcomes(pool))) + (": death" if pool.is_chance else "")
    verb = "Remove" if plan.operation.removing else "Install"
    doubled = ", doubled for being conscious" if plan.conscious else ""
    recovery = [
        (
            f"**{plan.lethal(exceptional=False)} lethal** (rank {wonder.rank}{doubled}), and "
            "bashing in every box left."
        ),
        labelled("Now", health_cards.track(plan.patient.track)),
        labelled("After", _left(plan.track_after(exceptional=False))),
        labelled("If exceptional", _left(plan.track_after(exceptional=True))),
    ]
    question = Card(
        title=f"{verb} {wonder.public_name if public else wonder.name}?",
        who=plan.orderer.name,
        lines=[
            f"{WARNING}**This could kill {escape(plan.patient.name)}.**" if plan.could_kill else "",
            *_parts(plan),
            labelled("Pool", throws.arithmetic(pool) if shows_pool else ""),
            f"It is a level **{level}** transgression." if level else "",
        ],
        fields=[
            Field("Chances", chances if shows_pool else ""),
            Field("Recovery", "\n".join(recovery)),
        ],
    )
    card = notices.confirmation(question, to(OPERATE, plan.operation))
    return card.but(private=False, controls=[card.controls[0], _call_off(plan)]) if public else card


def called_off() -> Card:
    return Card(title="The operation is called off", lines=["Nothing was changed."])


def operated(result: Operated) -> Card:
    throw, wonder, before, after = result.throw, result.wonder, result.before, result.after
    tone = throws.TONES[throw.outcome] if throw else Tone.PLAIN
    title = "Removal" if result.removing else "Installation"
    fault = f" {result.name} gains a fault." if result.effect == "is installed badly" else ""
    doubled = ", doubled for being conscious" if result.doubled else ""
    recovery = [
        f"**{result.lethal} lethal**{doubled}, and bashing in every box left."
        if result.lethal
        else "",
        *(health_cards.before_and_after(before, after) if before and after else []),
        health_cards.wakefulness(result.consciousness),
        health_cards.alarm(result.state),
    ]
    return Card(
        title=f"{title}: {throws.verdict(throw)}" if throw else title,
        who=result.name if result.surgeon == result.name else f"{result.surgeon} → {result.name}",
        tone=Tone.DIRE if result.state in {"dying", "dead"} else tone,
        lines=[
            f"**{escape(names.capitalised(wonder))} {result.effect}.**{escape(fault)}",
            *(throws.thrown(throw) if throw else []),
            text.changes(result.costs),
        ],
        fields=[Field("Recovery" if result.lethal else "Death", "\n".join(filter(None, recovery)))],
    )


def with_fault(result: Operated, card: Card, saved: Saved) -> Card:
    if result.effect == "is installed badly" and (patient := saved.of(Genius)):
        return card.with_controls(wonder_cards.fault_button(patient))
    return card


def _wonder(plan: SurgeryPlan) -> str:
    return escape(plan.wonder.public_name)


def _parts(plan: SurgeryPlan) -> list[str]:
    awake = "conscious" if plan.conscious else "not conscious"
    return [
        labelled("Patient", f"{escape(plan.patient.name)}, {awake}"),
        labelled("Installer", "the patient" if plan.on_self else escape(plan.surgeon)),
    ]


def _left(track: Track) -> str:
    fate = " **DEAD**" if track.is_dead else " **DYING**" if track.is_dying else ""
    return health_cards.track(track) + fate


def _call_off(plan: SurgeryPlan) -> Button:
    return Button("Call it off", to(CALL_OFF, plan.operation))

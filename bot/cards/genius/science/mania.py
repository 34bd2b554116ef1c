"""Mania on the move, and the unmada check."""

from discord import ButtonStyle

from bot.cards import text
from bot.cards.card import Box, Button, Card, Form, Ping, Tone, card_for, to
from bot.cards.genius import dice, health
from bot.cards.text import escape, labelled
from rules.genius.science import capacitors, unmada
from rules.genius.science.capacitors import Powered
from rules.genius.science.mania import Flowed, Reverie
from rules.genius.science.unmada import Called, Checked, Ruled, UnmadaCheck
from rules.genius.sheet import Genius

ACCEPT = "mania.accept"
ASK_AMOUNT = "reverie.ask"
GRANT = "reverie.grant"
ROLL = "unmada.roll"
RULE = "unmada.rule"
REOPEN = "unmada.reopen"


@card_for.register
def flowed(result: Flowed) -> Card:
    return Card(
        title=result.action[0].upper() + result.action[1:],
        who=result.name,
        lines=[text.quote(result.note), text.changes(result.changes)],
    )


def offer(giver: Genius, taker: Genius, amount: int) -> Card:
    return Card(
        title=f"Offers {amount} Mania to {taker.name}",
        who=giver.name,
        tone=Tone.WAITING,
        lines=["Taking it calls for an unmada check, so nothing moves until they accept."],
        controls=[Button("Accept", to(ACCEPT, giver, f"{amount},{taker.id}"), ButtonStyle.success)],
        ping=Ping([taker.owner], "Will you take it?") if taker.owner else None,
    )


def with_tally(card: Card, drawn: int, safe: int) -> Card:
    tally = labelled("Drawn this scene", f"{drawn}, where {safe} is safe")
    return card.but(lines=[*card.lines, tally])


def awaiting_amount(result: Flowed, reverie: Reverie) -> Card:
    asked = f" They ask for {reverie.asked}." if reverie.asked else ""
    card = flowed(result)
    return card.but(
        tone=Tone.WAITING,
        lines=[*card.lines, f"The GM says how much Mania it brings.{asked}"],
        controls=[Button("Give Mania", to(ASK_AMOUNT, reverie), ButtonStyle.primary)],
    )


def amount_form(reverie: Reverie) -> Form:
    box = Box("amount", "Mania gained", str(reverie.asked or ""), required=True)
    return Form("Deep Inspiration", to(GRANT, reverie), [box])


@card_for.register
def powered(result: Powered) -> Card:
    sums = f"{result.amount} Mania × {health.span(result.base)} × {capacitors.GENERATOR}"
    return Card(
        title=f"Power for {health.span(result.minutes)}",
        who=f"{result.name} · {result.capacitor}",
        tone=Tone.GOOD,
        lines=[f"{sums}, with no risk to what it runs.", text.changes(result.changes)],
    )


@card_for.register
def called(result: Called) -> Card:
    return Card(
        title="An unmada check is due",
        who=result.name,
        tone=Tone.WAITING,
        lines=[
            f"{escape(result.cause)}.",
            labelled("Pool", dice.arithmetic(result.pool)),
            f"Causing one is a level {unmada.TRANSGRESSION} transgression.",
            "*The traits in this pool are a house rule, not the book's word.*",
        ],
    )


@card_for.register
def checked(result: Checked) -> Card:
    throw = result.throw
    return Card(
        title=f"Unmada check: {dice.verdict(throw)}",
        who=result.name,
        tone=dice.TONES[throw.outcome],
        lines=[*dice.thrown(throw), "" if throw.successes else "The GM says what comes of it."],
    )


@card_for.register
def ruled(result: Ruled) -> Card:
    if result.unmada:
        return Card(title="Now unmada", who=result.name, tone=Tone.DIRE)
    return Card(title="The GM lets the unmada check pass", who=result.name)


def with_next_step(card: Card, check: UnmadaCheck | None) -> Card:
    if check is None:
        return card
    roll = Button("Roll unmada check", to(ROLL, check), ButtonStyle.primary)
    return card.with_controls(
        *([] if check.throw else [roll]),
        Button("Mark unmada", to(RULE, check, "unmada"), ButtonStyle.danger),
        Button("Let it pass", to(RULE, check)),
    )


def pending_line(check: UnmadaCheck) -> str:
    return f"{'A failed' if check.throw else 'An'} unmada check: {escape(check.cause)}"


def reopen_button(check: UnmadaCheck) -> Button:
    return Button("Pending unmada check", to(REOPEN, check), ButtonStyle.primary)

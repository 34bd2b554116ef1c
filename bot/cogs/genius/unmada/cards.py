"""The unmada check."""

from discord import ButtonStyle

from bot.cogs.genius.dice import throws
from bot.core.cards.card import Button, Card, Saved, Tone, to
from bot.core.cards.text import escape, labelled
from rules.genius import unmada
from rules.genius.unmada import Called, Checked, Ruled, UnmadaCheck

ROLL = "unmada.roll"
RULE = "unmada.rule"
REOPEN = "unmada.reopen"


def with_tally(card: Card, drawn: int, safe: int) -> Card:
    tally = labelled("Drawn this scene", f"{drawn}, where {safe} is safe")
    return card.but(lines=[*card.lines, tally])


def called(result: Called) -> Card:
    return Card(
        title="An unmada check is due",
        who=result.name,
        tone=Tone.WAITING,
        lines=[
            f"{escape(result.cause)}.",
            labelled("Pool", throws.arithmetic(result.pool)),
            f"Causing one is a level {unmada.TRANSGRESSION} transgression.",
            "*The traits in this pool are a house rule, not the book's word.*",
        ],
    )


def checked(result: Checked) -> Card:
    throw = result.throw
    return Card(
        title=f"Unmada check: {throws.verdict(throw)}",
        who=result.name,
        tone=throws.TONES[throw.outcome],
        lines=[*throws.thrown(throw), "" if throw.successes else "The GM says what comes of it."],
    )


def ruled(result: Ruled) -> Card:
    if result.unmada:
        return Card(title="Now unmada", who=result.name, tone=Tone.DIRE)
    return Card(title="The GM lets the unmada check pass", who=result.name)


def with_next_step(card: Card, check: UnmadaCheck | None) -> Card:
    if check is None:
        return card
    roll = Button("Roll unmada check", to(ROLL, check), ButtonStyle.primary)
    return card.but(shows=check.key).with_controls(
        *([] if check.throw else [roll]),
        Button("Mark unmada", to(RULE, check, "unmada"), ButtonStyle.danger, for_gm=True),
        Button("Let it pass", to(RULE, check), for_gm=True),
    )


def with_check(result: Called | Checked, card: Card, saved: Saved) -> Card:
    return with_next_step(card, saved.of(UnmadaCheck))


def pending_line(check: UnmadaCheck) -> str:
    return f"{'A failed' if check.throw else 'An'} unmada check: {escape(check.cause)}"


def reopen_button(check: UnmadaCheck) -> Button:
    return Button("Pending unmada check", to(REOPEN, check), ButtonStyle.primary)

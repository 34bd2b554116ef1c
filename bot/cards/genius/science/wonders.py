"""Building wonders and capacitors, using them, and Havoc."""

from discord import ButtonStyle

from bot.cards import common, text
from bot.cards.card import Address, Box, Button, Card, Field, Form, Tone, card_for, to
from bot.cards.genius import dice, health
from bot.cards.text import escape, labelled, signed
from rules.genius.belongings import Capacitor, Wonder
from rules.genius.science.building import Blast, Built, Scorched
from rules.genius.science.havoc import Fate, Havoc, Rampage
from rules.genius.science.inventory import Happened
from rules.genius.science.lending import Used
from rules.genius.sheet import Genius

ASK_VICTIMS = "blast.ask"
SCORCH = "blast.scorch"
ASK_FAULT = "fault.ask"
NAME_FAULT = "fault.name"
SHUT_DOWN = "wonder.shut_down"
GIVE = "capacitor.give"

_AFTERMATH: dict[Fate, str] = {
    "gains a fault": "The GM names it.",
    "runs amok": "It is a violent orphan for the scene, unless {rank} Mania shuts it down.",
    "is orphaned": "That is for good.",
}


@card_for.register
def happened(result: Happened) -> Card:
    lines = [f"{escape(result.event)}.", text.changes(result.changes)]
    return Card(title=result.title, who=result.name, lines=lines)


@card_for.register
def built(result: Built) -> Card:
    throw = result.throw
    return Card(
        title=f"Building: {dice.verdict(throw)}",
        who=result.name,
        tone=dice.TONES[throw.outcome],
        lines=[
            f"**{escape(result.summary())}.**",
            *dice.thrown(throw),
            text.block(text.changes(result.changes)),
        ],
    )


@card_for.register
def scorched(result: Scorched) -> Card:
    harm = health.injury_lines(result.injury) if result.injury else []
    if result.throw.successes and not result.has_sheet:
        harm = ["They have no sheet, so the GM keeps track of it."]
    return Card(
        title=f"Explosion: {result.throw.successes} lethal",
        who=result.name,
        tone=Tone.DIRE if result.throw.successes else Tone.PLAIN,
        lines=[*dice.thrown(result.throw), text.block(*harm)],
    )


def with_victims(card: Card, blast: Blast) -> Card:
    advice = "The GM names anyone else who was involved."
    if blast.dice is None:
        advice = "It had no limit, so the GM gives the dice and names the victims."
    return card.but(fields=[Field("The explosion", advice)]).with_controls(
        Button("Name victims", to(ASK_VICTIMS, blast), ButtonStyle.primary)
    )


def awaiting_victims(blast: Blast) -> Card:
    card = Card(title="A capacitor has exploded", tone=Tone.WAITING, private=blast.secret)
    return with_victims(card, blast)


def victims_form(blast: Blast) -> Form:
    hint = "One a line. A character takes the damage; anyone else gets only the roll."
    boxes = [
        Box("victims", "Victims", blast.suggested, hint=hint, long=True, required=True),
        Box("dice", "Dice of lethal damage", str(blast.dice or ""), required=True),
    ]
    return Form("The explosion", to(SCORCH, blast), boxes)


@card_for.register
def used(result: Used) -> Card:
    throw = result.throw
    penalty = f"{signed(result.penalty) if result.penalty else 'none'} ({result.why})"
    return Card(
        title=f"{result.wonder}: {dice.verdict(throw) if throw else 'in use'}",
        who=result.user[0].upper() + result.user[1:],
        tone=dice.TONES[throw.outcome] if throw else Tone.PLAIN,
        lines=[
            text.quote(result.note),
            *(dice.thrown(throw) if throw else []),
            "" if throw and result.penalty else labelled("Penalty", penalty),
            text.changes(result.costs),
        ],
    )


@card_for.register
def havoc(result: Havoc) -> Card:
    fate = f"{result.wonder[0].upper()}{result.wonder[1:]} {result.fate}"
    survival = "\n".join(dice.thrown(result.survival)) if result.survival else ""
    return Card(
        title=f"Havoc: {dice.verdict(result.throw)}",
        who=result.name,
        tone=dice.TONES[result.throw.outcome],
        lines=[
            f"**{escape(fate)}.** {_AFTERMATH.get(result.fate, '').format(rank=result.rank)}",
            *dice.thrown(result.throw),
        ],
        fields=[Field("Does it survive?", survival)],
    )


def shut_down_button(rampage: Rampage, name: str = "") -> Button:
    return Button(f"Shut down {name}".strip(), to(SHUT_DOWN, rampage), ButtonStyle.primary)


def fault_button(genius: Genius, wonder: Wonder | None = None) -> Button:
    address = Address(ASK_FAULT, genius.id, 0, wonder.name if wonder else "")
    return Button("Name the fault", address, ButtonStyle.primary)


def fault_form(character: int, wonder: str) -> Form:
    boxes = [Box("fault", "Fault", required=True)]
    if not wonder:
        hint = "Such as fire, if the fault makes damage from it aggravated."
        boxes.append(Box("vulnerability", "Vulnerability", hint=hint))
    return Form("Name the fault", Address(NAME_FAULT, character, 0, wonder), boxes)


def confirm_give(giver: Genius, capacitor: Capacitor, taker: Genius) -> Card:
    line = f"It goes to {escape(taker.name)}'s sheet, with its {capacitor.mania} Mania."
    question = Card(title=f"Hand over {capacitor.name}?", who=giver.name, lines=[line])
    index = giver.sheet.capacitors.index(capacitor)
    return common.confirmation(question, to(GIVE, giver, f"{index},{taker.id}"))

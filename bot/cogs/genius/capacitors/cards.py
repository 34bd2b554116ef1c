"""Capacitors: handing one over, a generator, and an explosion."""

from discord import ButtonStyle

from bot.cogs.genius.dice import throws
from bot.cogs.genius.health import cards as health_cards
from bot.core.cards import notices, text
from bot.core.cards.card import Box, Button, Card, Field, Form, Saved, Tone, to
from bot.core.cards.text import escape
from rules.genius.explosion import Blast, Scorched
from rules.genius.mania import capacitors
from rules.genius.mania.capacitors import Powered
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor
from rules.genius.workshop.building import Built

ASK_VICTIMS = "blast.ask"
SCORCH = "blast.scorch"
GIVE = "capacitor.give"


def scorched(result: Scorched) -> Card:
    harm = health_cards.injury_lines(result.injury) if result.injury else []
    if result.throw.successes and not result.has_sheet:
        harm = ["They have no sheet, so the GM keeps track of it."]
    return Card(
        title=f"Explosion: {result.throw.successes} lethal",
        who=result.name,
        tone=Tone.DIRE if result.throw.successes else Tone.PLAIN,
        lines=[*throws.thrown(result.throw), text.block(*harm)],
    )


def with_victims(card: Card, blast: Blast) -> Card:
    advice = "The GM names anyone else who was involved."
    if blast.dice is None:
        advice = "It had no limit, so the GM gives the dice and names the victims."
    return card.but(fields=[Field("The explosion", advice)]).with_controls(
        Button("Name victims", to(ASK_VICTIMS, blast), ButtonStyle.primary)
    )


def after_blast(result: Built | Scorched, card: Card, saved: Saved) -> Card:
    blast = saved.of(Blast)
    return with_victims(card, blast) if blast else card


def awaiting_victims(blast: Blast) -> Card:
    card = Card(title="A capacitor has exploded", tone=Tone.WAITING, private=blast.secret)
    return with_victims(card, blast)


def victims_form(blast: Blast) -> Form:
    hint = "One on each line. A character takes the damage; anyone else gets only the roll."
    boxes = [
        Box("victims", "Victims", blast.suggested, hint=hint, long=True, required=True),
        Box("dice", "Dice of lethal damage", str(blast.dice or ""), required=True),
    ]
    return Form("The explosion", to(SCORCH, blast), boxes)


def confirm_give(giver: Genius, capacitor: Capacitor, taker: Genius) -> Card:
    line = f"It goes to {escape(taker.public_name)}'s sheet, with its {capacitor.mania} Mania."
    question = Card(title=f"Hand over {capacitor.name}?", who=giver.name, lines=[line])
    index = giver.sheet.capacitors.index(capacitor)
    return notices.confirmation(question, to(GIVE, giver, index, taker.id))


def powered(result: Powered) -> Card:
    sums = f"{result.amount} Mania × {health_cards.span(result.base)} × {capacitors.GENERATOR}"
    return Card(
        title=f"Power for {health_cards.span(result.minutes)}",
        who=f"{result.name} · {result.capacitor}",
        tone=Tone.GOOD,
        lines=[f"{sums}, with no risk to what it runs.", text.changes(result.changes)],
    )

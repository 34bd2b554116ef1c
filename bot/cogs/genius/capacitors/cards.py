"""Capacitors: handing one over, and a generator."""

from bot.core.cards import notices, text
from bot.core.cards.card import Card, Tone, to
from bot.core.cards.text import escape
from rules.durations import span
from rules.genius.mania import capacitors
from rules.genius.mania.capacitors import Powered
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor

GIVE = "capacitor.give"


def confirm_give(giver: Genius, capacitor: Capacitor, taker: Genius) -> Card:
    line = f"It goes to {escape(taker.public_name)}'s sheet, with its {capacitor.mania} Mania."
    question = Card(title=f"Hand over {capacitor.name}?", who=giver.name, lines=[line])
    index = giver.sheet.capacitors.index(capacitor)
    return notices.confirmation(question, to(GIVE, giver, index, taker.id))


def powered(result: Powered) -> Card:
    sums = f"{result.amount} Mania × {span(result.base)} × {capacitors.GENERATOR}"
    return Card(
        title=f"Power for {span(result.minutes)}",
        who=f"{result.name} · {result.capacitor}",
        tone=Tone.GOOD,
        lines=[f"{sums}, with no risk to what it runs.", text.changes(result.changes)],
    )

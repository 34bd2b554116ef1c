"""Task Rolls and bare Pool Rolls."""

from bot.cogs.micronauts.dice import throws
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.text import labelled, quote
from rules.micronauts.dice.rolls import Contested, TaskRolled
from rules.micronauts.dice.secret_rolls import Revealed


def task(result: TaskRolled) -> Card:
    tone = Tone.PLAIN
    if result.target is not None:
        tone = Tone.GOOD if result.value >= result.target else Tone.BAD
    outcome, *rest = result.verdict.split(" ", 1)
    return Card(
        title=" ".join(["Task Roll:", outcome.upper(), *rest]),
        who=result.built.name,
        tone=tone,
        lines=[quote(result.note), *throws.thrown(result.built, result.dice)],
    )


def contest(result: Contested) -> Card:
    roll = result.roll
    sides = (("Lead", result.lead), ("Opposition", result.opposition))
    return Card(
        title=f"Pool Roll: {result.verdict}",
        who=" against ".join(filter(None, [result.lead.name, result.opposition.name])),
        tone=Tone.BAD if roll.remaining else Tone.GOOD,
        lines=[
            quote(result.note),
            labelled("Lead", throws.row(roll.lead)),
            labelled("Opposition", throws.row(roll.opposition)),
            throws.removals(roll) or "Nothing is removed.",
            labelled("Remaining", throws.row(roll.remaining)),
            labelled("Survivors", "" if roll.remaining else throws.row(roll.survivors) or "none"),
        ],
        fields=[
            Field(f"{label} pool", throws.arithmetic(built))
            for label, built in sides
            if built.parts
        ],
    )


def revealed(result: Revealed) -> Card:
    rolled = result.rolled.but(note=result.note)
    card = task(rolled) if isinstance(rolled, TaskRolled) else contest(rolled)
    return card.but(title=f"Revealed: {card.title}")

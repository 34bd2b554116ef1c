"""Task Rolls and bare Pool Rolls."""

from bot.cogs.micronauts.dice import throws
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.text import labelled, quote
from rules.micronauts.dice.open_contests import Answered, LeadThrown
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


def lead_thrown(result: LeadThrown) -> Card:
    return task(result).but(title="Pool Roll: the lead dice")


def contest(result: Contested | Answered) -> Card:
    roll = result.roll
    sides = (("Lead", result.lead), ("Opposition", result.opposition))
    return Card(
        title=f"Pool Roll: {result.verdict}",
        who=" against ".join(filter(None, [result.lead.name, result.opposition.name])),
        tone=Tone.GOOD if result.is_cleared else Tone.BAD,
        lines=[quote(result.note), labelled("Lead", throws.row(roll.lead)), *_opposed(result)],
        fields=[
            Field(f"{label} pool", throws.arithmetic(built))
            for label, built in sides
            if built.parts
        ],
    )


def _opposed(result: Contested) -> list[str]:
    roll = result.roll
    if result.unseen and not roll.pips:
        return [labelled("Opposition", "*behind the GM's screen*")]
    return [
        labelled("Opposition", throws.row(roll.opposition)),
        throws.removals(roll) or "Nothing is removed.",
        labelled("Remaining", throws.row(roll.remaining)),
        labelled("Survivors", "" if roll.remaining else throws.row(roll.survivors) or "none"),
    ]


def revealed(result: Revealed) -> Card:
    rolled = result.rolled.but(note=result.note)
    card = task(rolled) if isinstance(rolled, TaskRolled) else contest(rolled)
    return card.but(title=f"Revealed: {card.title}")

"""Task Rolls, bare Pool Rolls, first aid and plot healing."""

from bot.cards import text
from bot.cards.card import Card, Field, Tone, card_for
from bot.cards.micronauts import dice
from bot.cards.text import escape, labelled, quote
from rules import names
from rules.micronauts.healing import Aided, Healed
from rules.micronauts.rolls import Contested, TaskRolled


@card_for.register
def task(result: TaskRolled) -> Card:
    tone = Tone.PLAIN
    if result.target is not None:
        tone = Tone.GOOD if result.value >= result.target else Tone.BAD
    outcome, *rest = result.verdict.split(" ", 1)
    return Card(
        title=" ".join(["Task Roll:", outcome.upper(), *rest]),
        who=result.built.name,
        tone=tone,
        lines=[quote(result.note), *dice.thrown(result.built, result.dice)],
    )


@card_for.register
def contest(result: Contested) -> Card:
    roll = result.roll
    sides = (("Lead", result.lead), ("Opposition", result.opposition))
    return Card(
        title=f"Pool Roll: {result.verdict}",
        who=" against ".join(filter(None, [result.lead.name, result.opposition.name])),
        tone=Tone.BAD if roll.remaining else Tone.GOOD,
        lines=[
            quote(result.note),
            labelled("Lead", dice.row(roll.lead)),
            labelled("Opposition", dice.row(roll.opposition)),
            dice.removals(roll) or "Nothing is removed.",
            labelled("Remaining", dice.row(roll.remaining)),
            labelled("Survivors", "" if roll.remaining else dice.row(roll.survivors) or "none"),
        ],
        fields=[
            Field(f"{label} pool", dice.arithmetic(built)) for label, built in sides if built.parts
        ],
    )


@card_for.register
def aided(result: Aided) -> Card:
    target = f"**{result.injury.die}**" if result.injury else "a target that the GM knows"
    left = names.count(result.untreated, "injury", "injuries")
    return Card(
        title=f"First aid: {result.verdict.upper()}",
        who=" treats ".join(dict.fromkeys([result.medic.name, result.patient])),
        tone=Tone.GOOD if result.changes else Tone.BAD,
        lines=[
            f"**{max(die.face for die in result.dice)}** against {target}",
            *dice.thrown(result.medic, result.dice),
            text.block(
                text.changes(result.changes) or "That was this injury's one attempt.",
                f"{left} still to treat." if result.untreated else "",
            ),
        ],
    )


@card_for.register
def healed(result: Healed) -> Card:
    return Card(
        title="Plot healing",
        tone=Tone.GOOD,
        lines=[
            f"**{escape(name)}** {' · '.join(map(text.change, changes))}"
            for name, changes in result.changes.items()
        ],
    )

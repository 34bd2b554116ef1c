"""First aid and plot healing."""

from bot.cogs.micronauts.dice import throws
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from rules import names
from rules.micronauts.wounds.healing import Aided, Healed


def aided(result: Aided) -> Card:
    target = f"**{result.injury.die}**" if result.injury else "a target that the GM knows"
    left = names.count(result.untreated, "injury", "injuries")
    return Card(
        title=f"First aid: {result.verdict.upper()}",
        who=" treats ".join(dict.fromkeys([result.medic.name, result.patient])),
        tone=Tone.GOOD if result.changes else Tone.BAD,
        lines=[
            f"**{max(die.face for die in result.dice)}** against {target}",
            *throws.thrown(result.medic, result.dice),
            text.block(
                text.changes(result.changes) or "That was this injury's one attempt.",
                f"{left} still to treat." if result.untreated else "",
            ),
        ],
    )


def healed(result: Healed) -> Card:
    return Card(
        title="Plot healing",
        tone=Tone.GOOD,
        fields=[Field(name, text.changes(changes)) for name, changes in result.changes.items()],
    )

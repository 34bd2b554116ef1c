"""Mania and Willpower."""

from bot.core.cards import text
from bot.core.cards.card import Card, Tone
from rules import names
from rules.genius.acting.points import PointsMoved


def points_moved(result: PointsMoved) -> Card:
    return Card(
        title=names.capitalised(result.action),
        who=result.name,
        tone=Tone.GOOD if result.after > result.before else Tone.PLAIN,
        lines=[
            text.quote(result.note),
            text.escape(result.working),
            f"{result.points.title()} {result.before} → **{result.after}** of {result.most}",
            f"{result.overflow} more did not fit." if result.overflow else "",
        ],
    )

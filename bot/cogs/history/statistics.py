"""How the dice have run."""

from collections.abc import Mapping

from bot.core.cards import text
from bot.core.cards.card import Card, Field
from bot.core.cards.text import labelled
from rules import names
from rules.fairness import Tally

MOST_FACES_LISTED = 20


def dice(whole: Tally, people: Mapping[int, Tally], chart: bytes | None) -> Card:
    if chart is None:
        return Card(title="The dice", lines=["None that you can see have been thrown yet."])
    busiest = sorted(people, key=lambda person: -people[person].dice)
    return Card(
        title="The dice",
        lines=[f"**{whole.verdict}**", labelled("In all", _luck(whole))],
        fields=[
            *(_faces(sides, whole) for sides in sorted(whole.faces)),
            Field("By player", "\n".join(f"{text.user(p)} {_luck(people[p])}" for p in busiest)),
        ],
        files={"dice.png": chart},
    )


def _luck(tally: Tally) -> str:
    thrown, fair = (pips / tally.dice for pips in tally.pips)
    luck = f"{names.count(tally.dice, 'die', 'dice')}, averaging {thrown:.2f} ({fair:.2f} expected)"
    successes = names.count(tally.successes, "success", "successes")
    return f"{luck}; **{successes}** ({tally.expected:,.1f} expected)" if tally.pools else luck


def _faces(sides: int, tally: Tally) -> Field:
    faces = tally.faces[sides]
    counts = " · ".join(f"`{face}`\xa0×{faces[face]:,}" for face in range(1, sides + 1))
    return Field(
        f"d{sides}: {faces.total() / sides:,.1f} of each face expected",
        counts if sides <= MOST_FACES_LISTED else f"{faces.total():,} thrown",
    )

"""How the dice have run."""

from collections.abc import Mapping

from bot.cards import text
from bot.cards.card import Card, Field
from bot.cards.text import labelled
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
            *map(_faces, sorted(whole.faces), [whole] * len(whole.faces)),
            Field("By player", "\n".join(f"{text.user(p)} {_luck(people[p])}" for p in busiest)),
        ],
        files={"dice.png": chart},
    )


def _luck(tally: Tally) -> str:
    thrown, expected = tally.pips
    parts = [
        (
            f"{tally.dice:,} dice, averaging {thrown / tally.dice:.2f} "
            f"({expected / tally.dice:.2f} expected)"
        )
    ]
    if tally.pools:
        parts.append(f"**{tally.successes:,}** successes ({tally.expected:,.1f} expected)")
    return "; ".join(parts)


def _faces(sides: int, tally: Tally) -> Field:
    faces = tally.faces[sides]
    counts = " ".join(f"`{face}`\xa0{faces[face]:,}" for face in range(1, sides + 1))
    return Field(
        f"d{sides}: {faces.total() / sides:,.1f} of each face expected",
        counts if sides <= MOST_FACES_LISTED else f"{faces.total():,} thrown",
    )

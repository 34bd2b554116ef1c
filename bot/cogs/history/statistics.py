"""How the dice have run."""

from collections import Counter
from collections.abc import Mapping

from bot.core.cards import text
from bot.core.cards.card import Card, Field
from bot.core.cards.people import person
from rules import names
from rules.fairness import Tally

MOST_FACES_LISTED = 20


def dice(whole: Tally, people: Mapping[int, Tally], chart: bytes | None, *, filters: str) -> Card:
    if chart is None:
        return Card(
            title="The dice", lines=[filters, "None that you can see have been thrown yet."]
        )
    busiest = sorted(people, key=lambda user: -people[user].dice)
    listed, others = [], []
    for sides, faces in sorted(whole.faces.items()):
        # With fewer throws than faces, a list would be mostly noughts.
        if sides <= min(faces.total(), MOST_FACES_LISTED):
            listed.append(_faces(sides, faces))
        else:
            others.append(f"{faces.total():,}d{sides}")
    return Card(
        title="The dice",
        lines=[filters, f"**{whole.verdict}**"],
        fields=[
            Field("In all", _luck(whole)),
            *listed,
            Field("Not listed by face", ", ".join(others)),
            Field("By player", "\n".join(f"{person(p)}\n{_luck(people[p])}" for p in busiest)),
        ],
        files={"dice.png": chart},
    )


def _luck(tally: Tally) -> str:
    thrown, fair = (pips / tally.dice for pips in tally.pips)
    dice = names.count(tally.dice, "die", "dice")
    lines = [f"{dice}, mean **{thrown:.2f}** ({fair:.2f} expected)"]
    if tally.pools:
        successes = names.count(tally.successes, "success", "successes")
        lines.append(f"**{successes}** ({tally.expected:,.1f} expected)")
    return "\n".join(lines)


def _faces(sides: int, faces: Counter[int]) -> Field:
    counts = (text.tied(f"`{face}`", f"×{faces[face]:,}") for face in range(1, sides + 1))
    return Field(
        f"d{sides}: {faces.total() / sides:,.1f} of each face expected", " · ".join(counts)
    )

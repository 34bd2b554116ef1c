"""Exact odds for a pool."""

from collections.abc import Iterator

from bot.cogs.genius.dice import throws
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.text import labelled
from rules.genius.odds.prospects import Prospects


def odds(found: Prospects, who: str, chart: bytes) -> Card:
    goal = "to win" if found.contest else "to succeed"
    boosts = (
        f"{label}: **{_percent(chance)}**, average {average:.2f}"
        for label, (chance, average) in found.boosts.items()
    )
    steps = (text.tied(f"`{score}`", _percent(chance)) for score, chance in found.at_least.items())
    decided = found.contest or found.pool
    return Card(
        title=f"Odds: {_percent(found.chance)} {goal}" if decided else "Odds",
        who=who,
        tone=Tone.WAITING,
        lines=list(_chances(found)),
        fields=[
            Field("At least", " · ".join(steps)),
            Field(f"With more, {goal}", "\n".join(boosts)),
        ],
        files={"odds.png": chart},
        footer="Calculated exactly. Nothing was rolled or spent.",
    )


def _chances(found: Prospects) -> Iterator[str]:
    if found.pool:
        yield labelled("Pool", throws.arithmetic(found.pool))
    if found.rival:
        yield labelled("Against", throws.arithmetic(found.rival))
    if contest := found.contest:
        yield " · ".join(f"**{_percent(chance)}** {end}" for end, chance in vars(contest).items())
    if found.pool:
        yield text.block(*throws.chances(found.outcomes, decimals=1))
    yield labelled("Average", f"{found.average:.2f}{' successes' if found.pool else ''}")


def _percent(chance: float) -> str:
    return text.percent(chance, decimals=1)

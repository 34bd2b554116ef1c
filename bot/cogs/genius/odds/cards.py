"""Exact odds for a pool, and a secondary battle's forecast."""

from collections.abc import Iterator

from bot.cogs.genius.battle import secondary_cards
from bot.cogs.genius.dice import throws
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.text import labelled
from rules.genius.battle.forecast import Event, Forecast
from rules.genius.battle.secondary import Side
from rules.genius.odds.prospects import Prospects

_TICKS: tuple[Event, ...] = (
    ("breakthrough", Side.ALLIES),
    ("tide shift", Side.ALLIES),
    ("stalemate", None),
    ("tide shift", Side.ENEMIES),
    ("breakthrough", Side.ENEMIES),
)
_ENDINGS = {"breakthrough": "the {} break through", "spent": "the {} push through to the last"}


def odds(found: Prospects, who: str, chart: bytes) -> Card:
    goal = "to win" if found.contest else "to succeed"
    boosts = (
        f"{label}: **{_percent(chance)}** {goal}, average {average:.2f}"
        for label, (chance, average) in found.boosts.items()
    )
    steps = (f"`{score}`\xa0{_percent(chance)}" for score, chance in found.at_least.items())
    decided = found.contest or found.pool
    return Card(
        title=f"Odds: {_percent(found.chance)} {goal}" if decided else "Odds",
        who=who,
        tone=Tone.WAITING,
        lines=list(_chances(found)),
        fields=[Field("At least", " · ".join(steps)), Field("With more", "\n".join(boosts))],
        files={"odds.png": chart},
        footer="Calculated exactly. Nothing was rolled or spent.",
    )


def battle_forecast(found: Forecast) -> Card:
    tick = (
        f"**{_percent(found.next_tick.get(event, 0))}** {event[0]}"
        + (f" for the {event[1]}" if event[1] else "")
        for event in _TICKS
    )
    endings = (
        f"**{text.percent(chance)}** {_ENDINGS[how].format(side)}"
        for (how, side), chance in sorted(found.endings.items(), key=lambda item: -item[1])
    )
    through = " and ".join(f"{found.through[side]:,.1f} {side}" for side in Side)
    averages = (
        f"It lasts **{found.ticks:.1f}** ticks, and {through} reach the main battle, on average."
    )
    return Card(
        title="Forecast",
        tone=Tone.WAITING,
        fields=[
            Field("The next tick, exactly", "\n".join(tick)),
            Field("To the end, simulated", "\n".join([*endings, averages])),
            *secondary_cards.sides(found.sides),
        ],
        footer=f"{found.runs:,} simulated battles; each share is within {found.margin:.1%}, "
        "19 times in 20.",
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

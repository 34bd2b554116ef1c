"""The secondary battle's forecast."""

from bot.cogs.genius.battle import secondary_cards
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from rules.genius.battle.forecast import Event, Forecast
from rules.genius.battle.secondary import Side

_TICKS: tuple[Event, ...] = (
    ("breakthrough", Side.ALLIES),
    ("tide shift", Side.ALLIES),
    ("stalemate", None),
    ("tide shift", Side.ENEMIES),
    ("breakthrough", Side.ENEMIES),
)
_ENDINGS: dict[Event, str] = {
    ("breakthrough", Side.ALLIES): "the allies break through, and the enemies withdraw",
    ("spent", Side.ENEMIES): "the enemies' line empties, leaving the allies unopposed",
    ("spent", Side.ALLIES): "the allies' line empties, leaving the enemies unopposed",
    ("breakthrough", Side.ENEMIES): "the enemies break through, and the allies withdraw",
}


def forecast(found: Forecast, chart: bytes) -> Card:
    tick = (
        f"**{text.percent(found.next_tick.get(event, 0), decimals=1)}** {event[0]}"
        + (f" for the {event[1]}" if event[1] else "")
        for event in _TICKS
    )
    endings = (
        f"**{text.percent(chance)}** {_ENDINGS[event]}"
        for event, chance in sorted(found.endings.items(), key=lambda item: -item[1])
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
        files={"forecast.png": chart},
        footer=f"{found.runs:,} simulated battles; each share is within {found.margin:.1%}, "
        "19 times in 20.",
    )

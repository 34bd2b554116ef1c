"""The Health track."""

from bot.cards import text
from rules.genius.health import Track, Wound

BOXES = {None: "⬜", Wound.BASHING: "🟨", Wound.LETHAL: "🟧", Wound.AGGRAVATED: "🟥"}


def track(health: Track) -> str:
    wounds = [f"{n} {kind}" for kind in reversed(Wound) if (n := getattr(health.damage, kind))]
    penalty = f" ({text.signed(health.penalty)} to actions)" if health.penalty else ""
    boxes = "".join(BOXES[box] for box in health.boxes)
    return f"{boxes} {', '.join(wounds) or 'unhurt'}{penalty}"

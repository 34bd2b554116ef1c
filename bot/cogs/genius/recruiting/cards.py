"""An attempt to win a beholden."""

from discord import ButtonStyle

from bot.cogs.genius.dice import throws
from bot.core.cards import text
from bot.core.cards.card import Button, Card, Saved, Tone, to
from bot.core.cards.text import escape
from rules.genius.recruiting import Candidate, Reaction, Recruited

DECIDE = "recruit.decide"

_TOLD: dict[Reaction, str] = {
    "recoils": "**{recruit} recoils.** There is no new try until Inspiration rises.",
    "is unmoved": "**{recruit} is unmoved,** and can be tried again.",
    "wavers": "**{recruit} joins {group}, unless they spend a Willpower.** The GM says which.",
    "joins": "**{recruit} joins {group}.**",
    "resists": "**{recruit} spends a Willpower, and resists.**",
}
_TONES: dict[Reaction, Tone] = {"wavers": Tone.WAITING, "joins": Tone.GOOD, "resists": Tone.BAD}


def recruited(result: Recruited) -> Card:
    throw = result.throw
    return Card(
        title=f"Recruiting: {throws.verdict(throw)}" if throw else "Recruiting",
        who=result.name,
        tone=throws.TONES[throw.outcome] if throw else _TONES[result.answer],
        lines=[
            _TOLD[result.answer].format(recruit=escape(result.recruit), group=escape(result.group)),
            *(throws.thrown(throw) if throw else []),
            text.changes(result.changes),
        ],
    )


def with_decision(result: Recruited, card: Card, saved: Saved) -> Card:
    candidate = saved.of(Candidate)
    if not (candidate and candidate.is_waiting):
        return card
    return card.but(shows=candidate.key).with_controls(
        Button("They join", to(DECIDE, candidate, True), ButtonStyle.success, for_gm=True),
        Button("They resist", to(DECIDE, candidate, False), for_gm=True),
    )

"""How pools, throws and chances read on any Genius card."""

from collections.abc import Sequence

from bot.core.cards import symbols, text
from bot.core.cards.card import Tone
from bot.core.cards.dice_faces import Face
from bot.core.cards.text import escape, labelled, signed
from rules import names
from rules.genius.dice.odds import Chances
from rules.genius.dice.pools import Outcome, Part, Pool, Throw

TONES = {
    Outcome.DRAMATIC_FAILURE: Tone.DIRE,
    Outcome.FAILURE: Tone.BAD,
    Outcome.SUCCESS: Tone.GOOD,
    Outcome.EXCEPTIONAL: Tone.SUPERB,
}


def verdict(throw: Throw) -> str:
    return throw.verdict.upper()


def faces(throw: Throw) -> str:
    """As text, successes are bold in a box, and added dice are labelled. Emoji have a plus."""
    target = throw.pool.target

    def row(dice: Sequence[int], label: str = "", *, added: bool = False) -> str:
        return symbols.dice(
            label + " ".join(f"**`{face}`**" if face >= target else str(face) for face in dice),
            (Face(10, face, "hit" if face >= target else "miss", added).name for face in dice),
        )

    rows = [row(throw.first)]
    if throw.rerolls:
        rows.append(f"· *rote* {row(throw.rerolls, added=True)}")
    if throw.explosions:
        rows.append(row(throw.explosions, "· *again* ", added=True))
    return " ".join(rows)


def size(pool: Pool) -> str:
    return "a chance die" if pool.is_chance else names.count(pool.size, "die", "dice")


def arithmetic(pool: Pool) -> str:
    again = {10: "", None: "no-again"}.get(pool.again, f"{pool.again}-again")
    total = text.tied(*size(pool).split())
    # A bare total is not bold, or it would run together with its label.
    if len(pool.parts) != 1 or pool.parts[0].label:
        parts = (_part(part, first=not index) for index, part in enumerate(pool.parts))
        total = f"{', '.join(parts)} {text.tied('=', f'**{total}**')}"
    return ", ".join(filter(None, [total, again, "rote" if pool.rote else ""]))


def thrown(throw: Throw) -> list[str]:
    return [labelled("Dice", faces(throw)), labelled("Pool", arithmetic(throw.pool))]


def chances(of: Chances, decimals: int = 0) -> list[str]:
    possible = (outcome for outcome in reversed(Outcome) if of[outcome])
    return [f"**{text.percent(of[outcome], decimals)}** {outcome}" for outcome in possible]


def _part(part: Part, *, first: bool) -> str:
    dice = str(part.dice) if first and part.dice >= 0 else signed(part.dice)
    return text.tied(escape(part.label), dice)

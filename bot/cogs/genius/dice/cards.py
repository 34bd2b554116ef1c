"""Typed rolls."""

from bot.cogs.genius.dice import throws
from bot.core.cards import symbols, text
from bot.core.cards.card import Address, Button, Card, Field, Tone, to
from bot.core.cards.dice_faces import Face
from bot.core.cards.symbols import WARNING
from bot.core.cards.text import labelled
from rules.genius.acting.rolled import Answered, Contestant, Revealed, Rolled, Score, Sum
from rules.genius.dice.pools import Throw

AGAIN = "roll.again"
AGAIN_OUTSIDE = "roll.anew"

LONGEST_POOL_IN_A_BUTTON = 60


def rolled(result: Rolled | Revealed | Answered) -> Card:
    roller, thrown = result.roller, result.roller.thrown
    if result.opponent:
        card = _contest(result, result.opponent)
    elif result.repeats:
        card = _repeated(result)
    else:
        card = Card(
            title=_verdict(roller),
            who=roller.name,
            tone=throws.TONES[thrown.outcome] if isinstance(thrown, Throw) else Tone.PLAIN,
            lines=[text.quote(result.note), *side_lines(roller)],
        )
    return card.but(title=f"Revealed: {card.title}") if isinstance(result, Revealed) else card


def unrecorded(result: Rolled, pool: str | None) -> Card:
    """With no history to look the pool up in, the button has to carry it."""
    card = rolled(result).but(footer="No campaign here, so it is not recorded.")
    if pool is None or len(pool.encode()) > LONGEST_POOL_IN_A_BUTTON or not pool.isprintable():
        return card
    return card.with_controls(Button("Roll again", to(AGAIN_OUTSIDE, None, pool)))


def _contest(result: Rolled, opponent: Contestant) -> Card:
    roller, margin = result.roller, result.margin
    word = "WIN" if margin > 0 else "LOSS" if margin else "TIE"
    return Card(
        title=f"Contest: {word}, {roller.score} to {opponent.score}",
        who=roller.name,
        tone=Tone.GOOD if margin > 0 else Tone.BAD if margin else Tone.PLAIN,
        lines=[text.quote(result.note)],
        fields=[
            Field(f"{side.name or role}: {_score(side)}", "\n".join(filter(None, side_lines(side))))
            for side, role in ((roller, "Roller"), (opponent, "Opponent"))
        ],
    )


def _repeated(result: Rolled) -> Card:
    """A line for each roll, and once what they share."""
    rolls = result.roller, *result.repeats
    lines = [
        labelled(f"{number}. {_verdict(roll)}", _faces(roll))
        for number, roll in enumerate(rolls, start=1)
    ]
    return Card(
        title=result.verdict,
        who=result.roller.name,
        lines=[text.quote(result.note), *lines, *side_lines(result.roller)[1:]],
    )


def _verdict(side: Contestant) -> str:
    thrown = side.thrown
    return throws.verdict(thrown) if isinstance(thrown, Throw) else f"Total: {thrown.total}"


def _faces(side: Contestant) -> str:
    thrown = side.thrown
    if isinstance(thrown, Score):
        return "*behind the GM's screen*"
    return throws.faces(thrown) if isinstance(thrown, Throw) else _added_up(thrown)


def _score(side: Contestant) -> str:
    thrown = side.thrown
    return thrown.outcome if isinstance(thrown, Throw) and not side.score else thrown.tally


def side_lines(side: Contestant) -> list[str]:
    down = f"{WARNING}**{text.escape(side.name)} is {side.down}.**" if side.down else ""
    if not isinstance(side.thrown, Throw):
        return [labelled("Dice", _faces(side)), labelled("Pool", text.escape(side.asked)), down]
    unpaid = "*No character, so no points were spent.*" if side.unpaid else ""
    using = labelled("With", text.escape(side.wonder))
    return [*throws.thrown(side.thrown), using, text.changes(side.costs), unpaid, down]


def again_button(entry: int, revision: int) -> Button:
    return Button("Roll again", Address(AGAIN, entry, revision))


def _added_up(thrown: Sum) -> str:
    terms = [
        f"{'+' if handful.sign > 0 else '−'} {len(handful.faces)}d{handful.sides} "
        + symbols.dice(
            f"({' '.join(map(str, handful.faces))})",
            (Face(handful.sides, face).name for face in handful.faces),
        )
        for handful in thrown.handfuls
    ]
    bonus = text.signed(thrown.bonus) if thrown.bonus else ""
    return " ".join([*terms, bonus]).removeprefix("+ ").strip()

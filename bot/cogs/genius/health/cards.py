"""The Health track, wounds and healing."""

from bot.cogs.genius.dice import throws
from bot.core.cards import text
from bot.core.cards.card import Card, Tone
from bot.core.cards.symbols import symbol
from bot.core.cards.text import escape, labelled
from rules import names
from rules.durations import span
from rules.genius.dice.pools import Throw
from rules.genius.sheet.actor import State
from rules.genius.sheet.healing import Healed
from rules.genius.sheet.injury import Damaged, Injury, Reeled
from rules.genius.track import Track, Wound

BOXES = {None: "⬜", Wound.BASHING: "🟨", Wound.LETHAL: "🟧", Wound.AGGRAVATED: "🟥"}


def boxes(health: Track) -> str:
    return symbol("".join(BOXES[box] for box in health.boxes), _in_words(health))


def track(health: Track) -> str:
    drawn = f"{''.join(BOXES[box] for box in health.boxes)} {_wounds(health)}"
    penalty = f" ({text.signed(health.penalty)} to actions)" if health.penalty else ""
    return symbol(drawn, _in_words(health)) + penalty


def _wounds(health: Track) -> str:
    wounds = [f"{n} {kind}" for kind in reversed(Wound) if (n := getattr(health.damage, kind))]
    return ", ".join(wounds) or "unhurt"


def _in_words(health: Track) -> str:
    return f"{_wounds(health)}, {health.boxes.count(None)} of {health.health} boxes clear"


def alarm(state: State) -> str:
    return "" if state in {"unhurt", "hurt"} else f"**{state.upper()}**"


def injury_lines(injury: Injury) -> list[str]:
    """For the card of whatever caused it."""
    return [f"**{escape(str(injury))}.**", *_particulars(injury)]


def _particulars(injury: Injury) -> list[str]:
    lines = [f"Vulnerable to {escape(injury.vulnerable_to)}." if injury.vulnerable_to else ""]
    if injury.before and injury.after:
        lines += before_and_after(injury.before, injury.after)
    return [*lines, wakefulness(injury.consciousness)]


def wakefulness(throw: Throw | None) -> str:
    if throw is None:
        return ""
    verdict = "stays conscious" if throw.successes else "passes out"
    return labelled("Stamina roll", f"{throws.faces(throw)}: {verdict}")


def damaged(result: Damaged) -> Card:
    injury = result.injury
    state = alarm(injury.state)
    if not state and injury.after is None:
        state = f"{injury.state.capitalize()}."
    return Card(
        title=f"Takes {injury.amount} {injury.kind_taken}",
        who=injury.name,
        tone=Tone.DIRE if alarm(injury.state) else Tone.BAD,
        lines=[state, text.quote(result.note), *_particulars(injury)],
    )


def reeled(result: Reeled) -> Card:
    awake = result.throw.successes > 0
    return Card(
        title="Stays conscious" if awake else "Passes out",
        who=result.name,
        tone=Tone.GOOD if awake else Tone.DIRE,
        lines=throws.thrown(result.throw),
    )


def healed(result: Healed) -> Card:
    return Card(
        title=f"Heals {names.count(result.closed, 'wound')}" if result.closed else "On the mend",
        who=result.name,
        tone=Tone.GOOD,
        lines=[
            labelled("Rested", span(result.rested)),
            *before_and_after(result.before, result.after),
            labelled("Next wound closes in", span(result.still_needed)),
        ],
    )


def before_and_after(before: Track, after: Track) -> list[str]:
    return [
        labelled("Was", boxes(before) if before != after else ""),
        labelled("Now", track(after)),
    ]

"""A condition as people type it."""

from rules import names
from rules.errors import RuleError
from rules.genius.conditions.condition import Condition
from rules.genius.effects.duration import read_duration
from rules.genius.effects.effect import RANK, SUCCESSES, Effect, Timing
from rules.genius.effects.effects import Effects, read_effects
from rules.genius.effects.kinds import AddDice, Status
from rules.genius.effects.known import TAKEN_BY_ACTING, KnownCondition

OFFERED = [known.value for known in KnownCondition if known not in TAKEN_BY_ACTING]

_USUAL_DURATION: dict[str, str] = {
    KnownCondition.STUNNED: "1 turn",
    KnownCondition.SURPRISED: "this turn",
    KnownCondition.EXPOSED: "this turn",
}


def read(name: str, dice: int = 0, lasts: str = "", to: str = "", does: str = "") -> Condition:
    """`dice` and `to` are short for a clause of `does`, as is a name that Igor knows."""
    status = Status.named(names.checked(name))
    if to and not dice:
        raise RuleError("Give the dice that it adds or takes there, such as dice:-2.")
    implied: list[Effect] = [status] if status.known else []
    implied += [AddDice.typed(str(dice), to)] if dice else []
    effects = Effects.of([*implied, *read_effects(does)])
    effects.check_typed()
    duration = read_duration(lasts or _USUAL_DURATION.get(status.name, "until removed"))
    if at_once := effects.timed(Timing.AT_ONCE):
        raise RuleError(
            f"'{at_once}' happens at once, and a condition lasts. "
            "Try damage 1 lethal a turn, or use /damage, /heal or /condition remove."
        )
    if effects.needing(SUCCESSES) or effects.needing(RANK) or duration.turns.of:
        raise RuleError("Only a wonder has successes and a rank. Give a number, as in strength +2.")
    return Condition(
        name=status.name, does=effects, lasts=duration.lasts, turns=duration.turns.value
    )

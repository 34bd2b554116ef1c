"""Mania and Willpower: spending them and getting them back."""

from typing import ClassVar, Literal

from rules import names, secrecy
from rules.errors import RuleError
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.model import Change, Result, Topic, changed

Points = Literal["mania", "willpower"]


class PointsMoved(Result):
    TAG: ClassVar = "genius.points"
    TOPIC: ClassVar = Topic.POINTS

    name: str
    points: Points
    before: int
    after: int
    most: int
    overflow: int = 0
    working: str = ""
    """How the amount was reached, where a rule gives it."""

    @property
    def action(self) -> str:
        verb = "gains" if self.after > self.before else "spends"
        return f"{verb} {abs(self.after - self.before)} {self.points.title()}"

    def summary(self) -> str:
        return f"{self.name} {self.action} ({self.before} → {self.after})"


def most(genius: Genius, points: Points, rules: GeniusRules) -> int:
    return genius.most_mania(rules) if points == "mania" else genius.sheet.most_willpower


def pay(
    genius: Genius,
    rules: GeniusRules,
    *,
    mania: int = 0,
    willpower: int = 0,
    kept: bool = False,
    limit: int | None = None,
) -> Genius:
    """The price of any deed, even nothing. Mania that is `kept` goes elsewhere, unspent."""
    genius.require_active()
    sheet = genius.sheet
    counted = moving(genius, mania, limit or sheet.turn_limit(rules))
    if mania > sheet.mania:
        raise RuleError(f"{genius.name} has {sheet.mania} Mania, but that costs {mania}.")
    if willpower > sheet.willpower:
        raise RuleError(
            f"{genius.name} has {sheet.willpower} Willpower, but that costs {willpower}."
        )
    if willpower:
        counted = _willing(counted)
    if mania and not kept:
        counted = counted.but(spending=counted.spending.but(last=mania))
    if not mania and not willpower:
        return counted
    return counted.having(mania=sheet.mania - mania, willpower=sheet.willpower - willpower)


def spare_mania(genius: Genius, rules: GeniusRules, untallied: int = 0) -> int:
    """Return how much they could still pay in this turn, having paid `untallied` in it too."""
    used = max((genius.spending.turns.get(turn, 0) for turn in genius.derived.turns), default=0)
    spare = min(genius.sheet.mania, genius.sheet.turn_limit(rules) - used - untallied)
    return 0 if genius.is_dead else max(0, spare)


def another_turn(genius: Genius) -> Genius:
    """For checking a price that is proposed now, and may be paid in a later turn."""
    return genius.with_derived(turns=())


def moving(genius: Genius, mania: int, limit: int) -> Genius:
    """Hold Mania to a turn's limit. In a battle, that covers all that they move in the turn."""
    spending = genius.spending
    if not mania:
        return genius.but(spending=spending.but(last=0)) if spending.last else genius
    used = {turn: spending.turns.get(turn, 0) for turn in genius.derived.turns}
    if mania + (most_used := max(used.values(), default=0)) > limit:
        why = f"and has used {most_used} in this turn of the battle" if used else f"not {mania}"
        raise RuleError(f"{genius.name} can spend at most {limit} Mania a turn, {why}.")
    # A battle that does not count from this channel keeps its tally.
    turns = {turn: so_far + mania for turn, so_far in used.items()} or spending.turns
    return genius.but(spending=spending.but(last=0, turns=turns))


def _willing(genius: Genius) -> Genius:
    """In a battle's order of initiative, Willpower is spent once a turn."""
    if not genius.derived.in_initiative or not (turns := genius.derived.turns):
        return genius
    if set(turns) & set(genius.spending.willed):
        raise RuleError(f"{genius.name} has spent Willpower this turn, and it is one point a turn.")
    return genius.but(spending=genius.spending.but(willed=turns))


def costs(before: Genius, after: Genius) -> tuple[Change, ...]:
    return (
        *changed("Mania", before.sheet.mania, after.sheet.mania),
        *changed("Willpower", before.sheet.willpower, after.sheet.willpower),
    )


def spend(
    genius: Genius, points: Points, amount: int, reason: str, rules: GeniusRules
) -> tuple[Genius, PointsMoved]:
    mania, willpower = (amount, 0) if points == "mania" else (0, amount)
    after = pay(genius, rules, mania=mania, willpower=willpower)
    return after, _moved(genius, after, points, reason, rules)


def gain(
    genius: Genius, points: Points, amount: int, source: str, rules: GeniusRules
) -> tuple[Genius, PointsMoved]:
    genius.require_active()
    held, limit = getattr(genius.sheet, points), most(genius, points, rules)
    if held >= limit:
        raise RuleError(f"{genius.name} is already full, at {held} {points.title()}.")
    after = genius.having(**{points: min(held + amount, limit)})
    result = _moved(genius, after, points, source, rules)
    return after, result.but(overflow=max(0, held + amount - limit))


def new_day(genius: Genius, rules: GeniusRules) -> Genius:
    held = genius.sheet.mania
    regained = min(rules.daily_mania, genius.most_mania(rules) - held)
    return genius.having(mania=held + regained) if regained > 0 and not genius.is_dead else genius


def _moved(
    before: Genius, after: Genius, points: Points, note: str, rules: GeniusRules
) -> PointsMoved:
    return PointsMoved(
        name=before.name,
        points=points,
        before=getattr(before.sheet, points),
        after=getattr(after.sheet, points),
        most=most(after, points, rules),
        audience=secrecy.about(before),
        note=names.tidy(note),
    )

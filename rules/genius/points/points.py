"""Mania and Willpower: spending them and getting them back."""

from typing import ClassVar, Literal

from rules import names
from rules.errors import RuleError
from rules.genius.character.sheet import Genius, Sheet
from rules.genius.house_rules import GeniusRules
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


def most(sheet: Sheet, points: Points, rules: GeniusRules) -> int:
    return sheet.most_mania(rules) if points == "mania" else sheet.most_willpower


def pay(genius: Genius, rules: GeniusRules, *, mania: int = 0, willpower: int = 0) -> Genius:
    sheet = genius.sheet
    if mania > (limit := sheet.turn_limit(rules)):
        raise RuleError(f"{genius.name} can spend at most {limit} Mania a turn, not {mania}.")
    if mania > sheet.mania:
        raise RuleError(f"{genius.name} has {sheet.mania} Mania, and that takes {mania}.")
    if willpower > sheet.willpower:
        raise RuleError(
            f"{genius.name} has {sheet.willpower} Willpower, and that takes {willpower}."
        )
    if not mania and not willpower:
        return genius
    paid = sheet.but(mania=sheet.mania - mania, willpower=sheet.willpower - willpower)
    return genius.but(sheet=paid)


def costs(before: Genius, after: Genius) -> tuple[Change, ...]:
    return (
        *changed("Mania", before.sheet.mania, after.sheet.mania),
        *changed("Willpower", before.sheet.willpower, after.sheet.willpower),
    )


def spend(
    genius: Genius, points: Points, amount: int, reason: str, rules: GeniusRules
) -> tuple[Genius, PointsMoved]:
    after = pay(genius, rules, **{points: amount})
    return after, _moved(genius, after, points, reason, rules)


def gain(
    genius: Genius, points: Points, amount: int, source: str, rules: GeniusRules
) -> tuple[Genius, PointsMoved]:
    held, limit = getattr(genius.sheet, points), most(genius.sheet, points, rules)
    if held >= limit:
        raise RuleError(f"{genius.name} is already full, at {held} {points.title()}.")
    after = genius.but(sheet=genius.sheet.but(**{points: min(held + amount, limit)}))
    result = _moved(genius, after, points, source, rules)
    return after, result.but(overflow=max(0, held + amount - limit))


def new_day(sheet: Sheet, rules: GeniusRules) -> Sheet:
    room = max(0, sheet.most_mania(rules) - sheet.mania)
    return sheet.but(mania=sheet.mania + min(rules.daily_mania, room))


def _moved(
    before: Genius, after: Genius, points: Points, note: str, rules: GeniusRules
) -> PointsMoved:
    return PointsMoved(
        name=before.name,
        points=points,
        before=getattr(before.sheet, points),
        after=getattr(after.sheet, points),
        most=most(after.sheet, points, rules),
        note=names.tidy(note),
    )

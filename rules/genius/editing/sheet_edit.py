"""Changing a sheet by typed traits, and what that means for its Mania, Willpower and wounds."""

from collections.abc import Collection

from rules.errors import RuleError
from rules.genius.acting import points
from rules.genius.editing import kinds
from rules.genius.editing.typed_traits import TypedSheet
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import CHOICES, usual_spelling

_POINTS: tuple[points.Points, ...] = ("mania", "willpower")


def set_traits(genius: Genius, text: str, rules: GeniusRules) -> Genius:
    return with_typed(genius, TypedSheet(genius.sheet, text, rules), rules)


def with_typed(genius: Genius, typed: TypedSheet, rules: GeniusRules) -> Genius:
    sheet, given = typed.sheet, {path[0] for path in typed.given}
    if "damage" in given:
        track = genius.but(sheet=sheet).track
        require_room_for_wounds(sheet, track.health)
        sheet = sheet.but(unconscious=sheet.unconscious and track.is_full, rested=0)
    after = genius.but(sheet=sheet)
    # A full pool grows with its traits, and none stays above a lowered maximum. Mania that is
    # freed from a wonder was spent on it, so that gives none back.
    as_bound = after.having(bound_elsewhere=genius.sheet.bound_elsewhere)
    for name in _POINTS:
        held = getattr(genius.sheet, name)
        was, grown, now = (points.most(one, name, rules) for one in (genius, as_bound, after))
        if name not in given and was != now:
            after = after.having(**{name: min(max(held, grown) if held >= was else held, now)})
    _check_points(after, given, rules)
    return after


def complete(genius: Genius, rules: GeniusRules) -> Genius:
    """A new sheet starts with full Mania and Willpower unless it says otherwise."""
    given, sheet = genius.sheet.model_fields_set, kinds.of_new(genius.sheet)
    genius = genius.but(sheet=sheet)
    # Binding can leave a genius above their maximum, and that sheet's export must read back.
    _check_points(genius, given, rules.but(bound_mania=False))
    chosen = {field: getattr(sheet, field) for field in CHOICES}
    return genius.having(
        **{name: points.most(genius, name, rules) for name in _POINTS if name not in given},
        **{field: usual_spelling(field, name) or name for field, name in chosen.items()},
    )


def require_room_for_wounds(sheet: Sheet, boxes: int) -> None:
    if sheet.damage.total > boxes:
        raise RuleError(f"{sheet.damage.total} wounds do not fit in Health {sheet.health}.")


def resumed(genius: Genius, rules: GeniusRules) -> Genius:
    """Mania that no longer fits because it is newly bound is taken by `edit_checks.amended`."""
    unbound = rules.but(bound_mania=False)
    most = {name: points.most(genius, name, unbound) for name in _POINTS}
    return genius.having(**{name: min(getattr(genius.sheet, name), most[name]) for name in most})


def _check_points(genius: Genius, given: Collection[str], rules: GeniusRules) -> None:
    for name in _POINTS:
        held, most = getattr(genius.sheet, name), points.most(genius, name, rules)
        if name in given and held > most:
            if name == "mania" and not genius.sheet.kind.has_mania and not most:
                raise RuleError(
                    f"A {genius.sheet.kind} has no Mania. Give the kind genius, mane or automaton."
                )
            remedy = "Inspiration or mania_max" if name == "mania" else "Resolve or Composure"
            raise RuleError(
                f"{name.title()} {held} is more than this sheet can hold, which is {most}. "
                f"Lower it, or raise {remedy}."
            )

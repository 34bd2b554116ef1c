"""A genius's traits as the book lays them out."""

from collections.abc import Iterable, Iterator

from rules import names
from rules.genius import merits
from rules.genius.editing.meanings import is_remark
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import ATTRIBUTES, SKILLS, Category, Skill
from rules.reading.fields import quoted

_WORDED = ("concept", "virtue", "vice", "catalyst", "foundation")
_RATED = ("attributes", "skills", "specialties", "merits", "axioms", "inspiration", "obligation")
OVERRIDES = {"mania_max": "Mania Override", "mania_per_turn": "Mania per Turn Override"}
"""A plain `Max Mania: 10` only states what the table gives, so these have names of their own."""
CURRENT = {"mania": "Current Mania", "willpower": "Current Willpower"}
COVERED = frozenset({*_WORDED, *_RATED, *OVERRIDES, *CURRENT, "favored", "universalist", "speed"})


def lines(genius: Genius, rules: GeniusRules) -> Iterator[str]:
    sheet = genius.sheet
    for field in _WORDED:
        if text := getattr(sheet, field):
            is_own_choice = field != "concept" and " " in text
            yield f"{field.title()}: {_in_quotes(text) if is_own_choice else quoted(text)}"
    for kind in Category:
        rated = (f"{one.title()} {sheet.attributes[one]}" for one in ATTRIBUTES[kind])
        yield from _line(f"{kind.title()} Attributes", rated)
    for kind in Category:
        had = (one for one in SKILLS[kind] if one in sheet.skills or one in sheet.specialties)
        yield from _line(f"{kind.title()} Skills", (_skill(sheet, one) for one in had))
    yield from _line("Merits", (f"{_merit(name)} {dots}" for name, dots in sheet.merits.items()))
    yield from _line("Axioms", (f"{one.title()} {dots}" for one, dots in sheet.axioms.items()))
    yield from _line("Favored Axioms", map(names.title, sheet.favored))
    yield from _line("Universalist Axioms", map(names.title, sheet.universalist))
    yield f"Inspiration: {sheet.inspiration}, Obligation: {sheet.obligation}"
    yield (
        f"Willpower: {_points(sheet.willpower, sheet.most_willpower)}, "
        f"Mania: {_points(sheet.mania, genius.most_mania(rules))}"
    )
    if sheet.mania > genius.most_mania(rules):
        yield f"{CURRENT['mania']}: {sheet.mania}"
    for field, label in OVERRIDES.items():
        if (figure := getattr(sheet, field)) is not None:
            yield f"{label}: {figure}"
    yield (
        f"Health: {sheet.health}, Defense: {sheet.defense}, "
        f"Initiative: {sheet.initiative}, Speed: {sheet.listed_speed}"
    )


def _line(heading: str, entries: Iterable[str]) -> Iterator[str]:
    if listed := ", ".join(entries):
        yield f"{heading}: {listed}"


def _skill(sheet: Sheet, skill: Skill) -> str:
    rated = f"{skill.title()} {sheet.skills.get(skill, 0)}"
    specialties = ", ".join(map(_detail, sheet.specialties.get(skill, ())))
    return f"{rated} ({specialties})" if specialties else rated


def _detail(text: str) -> str:
    """One that would be read as a remark is in quotes."""
    return _in_quotes(text) if is_remark(text) else quoted(text)


def _in_quotes(text: str) -> str:
    return quoted(text) if quoted(text) != text else f'"{text}"'


def _merit(name: str) -> str:
    """One that Igor does not know is in quotes, so that it is never taken for another trait."""
    shown, (known, detail) = merits.shown(name), merits.parts(name)
    usual = names.title(known or "") + (f" ({detail})" if detail else "")
    if known and shown.lower() == usual.lower() and (not detail or _detail(detail) == detail):
        return shown
    return _in_quotes(shown)


def _points(held: int, most: int) -> str:
    return f"{held}/{most}" if held < most else str(most)

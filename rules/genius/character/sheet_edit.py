"""Changing a sheet by typed traits, such as `int 4, science.optics, merit strong back 1`."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from rules import names, values
from rules.differences import Path
from rules.errors import RuleError
from rules.genius.arms.armor import NO_ARMOR, armor_or_none
from rules.genius.character.sheet import Genius, Sheet
from rules.genius.character.traits import (
    ABBREVIATIONS,
    BARAMINS,
    CATALYSTS,
    FOUNDATIONS,
    Attribute,
    Axiom,
    Skill,
)
from rules.genius.health.track import Wound
from rules.genius.house_rules import GeniusRules
from rules.genius.points import points

_POINTS: tuple[points.Points, ...] = ("mania", "willpower")
OVERRIDES = ("mania_max", "mania_per_turn")
_NUMBERS: dict[str, Path] = {
    **{names.title(name): ("attributes", name) for name in Attribute},
    **{names.title(name): ("skills", name) for name in Skill},
    **{names.title(name): ("axioms", name) for name in Axiom},
    **{names.title(name): ("damage", name) for name in Wound},
    **{
        names.title(name): (name,)
        for name in (
            "inspiration",
            "obligation",
            "size",
            "armor",
            "bound_elsewhere",
            *_POINTS,
            *OVERRIDES,
        )
    },
}
_SPELLINGS = ABBREVIATIONS | {"wp": "willpower", "armour": "armor"}
_LABELS = {"catalyst": CATALYSTS, "foundation": FOUNDATIONS + BARAMINS}
LISTS = {"derangement": "derangements", "vulnerability": "vulnerabilities", "fault": "faults"}
_AXIOM_LISTS: dict[str, tuple[str, ...]] = {"favored": (*Axiom,), "universalist": ("all", *Axiom)}
_WORDS = "|".join([*_LABELS, *LISTS, *_AXIOM_LISTS, "unmada"])

_ITEM = re.compile(r'(?:"[^"]*"|\([^()]*\)|[^,;])+')
_AMOUNT = rf"[+-]?\d+|[{values.FULL_DOTS}{values.EMPTY_DOTS}]+|default"
_RATED = re.compile(rf"\s*([^\W\d][\w ]*?)[\s:=]*({_AMOUNT})(?![\w.])", re.IGNORECASE)
_MERIT = re.compile(rf"merits?\b[\s:=]*(.+?)[\s:=]*({_AMOUNT})", re.IGNORECASE)
_ARMOR = re.compile(r"armou?r\b[\s:=]*(\d+\s*/.*|\d+\s+bullet.*|[^\W\d].*)", re.IGNORECASE)
_WORDED = re.compile(rf"(no )?({_WORDS})\b[\s:=]*(.*)", re.IGNORECASE)
_SPECIALTY = re.compile(r"(no )?([^\W\d][\w ]*?) ?(?:\.(.+)|\((.+)\))", re.IGNORECASE)


def items(text: str) -> Iterator[str]:
    """The entries of a list, parted by lines, or by commas outside quotes and brackets."""
    for line in text.splitlines():
        yield from filter(None, map(str.strip, _ITEM.findall(names.plain(line))))


def quoted(label: str) -> str:
    """The label in a form that `items` reads back whole."""
    return f'"{label}"' if re.search(r"[,;\d]", label) else label


def set_traits(genius: Genius, text: str, rules: GeniusRules) -> Genius:
    edit = _Edit(genius.sheet)
    for item in items(text):
        edit.apply(item)
    sheet = values.validated(Sheet.model_construct(**edit.fields))
    given = {path[0] for path in edit.given}
    if "damage" in given:
        sheet = sheet.but(unconscious=sheet.unconscious and sheet.track.is_full, rested=0)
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
    given = genius.sheet.model_fields_set
    # Binding can leave a genius above their maximum, and that sheet's export must read back.
    _check_points(genius, given, rules.but(bound_mania=False))
    return genius.having(
        **{name: points.most(genius, name, rules) for name in _POINTS if name not in given},
        **{name: _usual_spelling(name, getattr(genius.sheet, name)) for name in _LABELS},
    )


def _check_points(genius: Genius, given: Collection[str], rules: GeniusRules) -> None:
    for name in _POINTS:
        held, most = getattr(genius.sheet, name), points.most(genius, name, rules)
        if name in given and held > most:
            remedy = "Inspiration or mania_max" if name == "mania" else "Resolve or Composure"
            raise RuleError(
                f"{name.title()} {held} is more than this sheet can hold, which is {most}. "
                f"Lower it, or raise {remedy}."
            )


def _usual_spelling(label: str, typed: str) -> str:
    spellings = (names.squash(typed), names.squash(typed) + "s")
    return next((known for known in _LABELS[label] if names.key(known) in spellings), typed)


class _Edit:
    """A sheet's fields while typed items are applied to them."""

    def __init__(self, sheet: Sheet) -> None:
        self.fields: dict[str, Any] = sheet.model_dump()
        self.given: set[Path] = set()

    def apply(self, item: str) -> None:
        if worded := _WORDED.fullmatch(item):
            self._worded(worded[2].lower(), _label(worded[3]), remove=bool(worded[1]))
        elif armor := _ARMOR.fullmatch(item):
            self.fields["armor"] = armor_or_none(armor[1]) or NO_ARMOR
        elif merit := _MERIT.fullmatch(item):
            self._set(("merits", names.key(_label(merit[1]))), merit[2])
        elif specialty := _SPECIALTY.fullmatch(item):
            skill = names.key(names.find(specialty[2], map(names.title, Skill), "Skill"))
            for name in items(specialty[3] or specialty[4]):
                _mark(self.fields["specialties"], skill, _label(name), remove=bool(specialty[1]))
        else:
            self._numbers(item)

    def _worded(self, word: str, text: str, *, remove: bool) -> None:
        if word in LISTS:
            _mark(self.fields, LISTS[word], text, remove=remove)
        elif word in _AXIOM_LISTS:
            axiom = names.find(text, _AXIOM_LISTS[word], "Axiom")
            _mark(self.fields, word, axiom, remove=remove)
        elif word == "unmada":
            self.fields[word] = values.switch(text or "yes", "Unmada") and not remove
        else:
            self.fields[word] = "" if remove or text == "none" else _usual_spelling(word, text)

    def _numbers(self, item: str) -> None:
        """One rating, or several with only spaces between them."""
        while rated := _RATED.match(item):
            if rated[2][0] == "-" and rated.end(1) == rated.start(2):
                raise RuleError(
                    f"'{rated[0].strip()}' is ambiguous. Type {rated[1]} {rated[2][1:]} for that "
                    f"rating, or {rated[1]} {rated[2]} to take that much away."
                )
            typed = _SPELLINGS.get(names.key(rated[1]), rated[1])
            try:
                self._set(_NUMBERS[names.find(typed, _NUMBERS, "trait")], rated[2])
            except RuleError as error:
                if names.matches(typed, _NUMBERS):
                    raise
                raise RuleError(f"{error} For a Merit, type merit {typed} {rated[2]}.") from None
            item = item[rated.end() :]
        if item:
            raise RuleError(
                f"Igor cannot read '{item.strip()}'. Give a trait and its dots, as in "
                "int 4, science.optics, merit strong back 1."
            )

    def _set(self, path: Path, amount: str) -> None:
        *group, name = path
        holder = self.fields[group[0]] if group else self.fields
        if path in self.given:
            raise RuleError(f"{names.title(name)} is given twice. Keep one.")
        self.given.add(path)
        if name in OVERRIDES and amount.lower() == "default":
            holder[name] = None
        else:
            base = (holder.get(name) or 0) if amount[0] in "+-" else 0
            if not isinstance(base, int):
                raise RuleError(f"{names.title(name)} is {base}. Give the whole new rating.")
            holder[name] = base + values.number(amount, names.title(name))


def _label(typed: str) -> str:
    """Free text, unless a missing comma has run the next trait into it."""
    run_on = re.search(r"\d", typed)
    known = {names.key(name) for name in (*_NUMBERS, *_SPELLINGS)}
    if run_on and typed[0] != '"' and known & set(names.key(re.sub(r"[\d:=]", " ", typed)).split()):
        raise RuleError(f"Put commas between the traits in '{typed}', or quotes around one name.")
    return typed.strip('"')


def _mark(holder: dict[str, Any], field: str, label: str, *, remove: bool) -> None:
    """Add a label to a list of them, or take it off."""
    had = holder.get(field, ())
    label = names.find(label, had, f"entry under {names.title(field)}") if remove else label
    others = tuple(other for other in had if names.key(other) != names.key(label))
    holder[field] = others if remove else (*others, names.checked(label))

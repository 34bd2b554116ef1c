"""Reading typed traits, such as `int 4, Medicine 3 (Surgery), resources 2, virtue Hope`."""

import re
from typing import Any

from rules import limits, names, values
from rules.differences import Path
from rules.errors import RuleError, UnclearNameError
from rules.genius import merits, typed_text
from rules.genius.arms.armor import NO_ARMOR, armor_or_none
from rules.genius.editing import kinds, typed_groups
from rules.genius.house_rules import GeniusRules
from rules.genius.limits import BEHOLDEN_GROUPS
from rules.genius.sheet.sheet import Sheet
from rules.genius.track import Wound
from rules.genius.traits import (
    ABBREVIATIONS,
    CHOICES,
    Attribute,
    Axiom,
    Kind,
    Skill,
    usual_spelling,
)
from rules.genius.typed_text import AMOUNT

OVERRIDES = ("mania_max", "mania_per_turn", "speed")
LISTS = {"derangement": "derangements", "vulnerability": "vulnerabilities", "fault": "faults"}
_ITEMS = {"wonders", "capacitors", "gear"}
_FIGURES = ("inspiration", "obligation", "size", "armor", "bound_elsewhere", "mania", "willpower")
_NUMBERS: dict[str, Path] = {
    **{names.title(name): ("attributes", name) for name in Attribute},
    **{names.title(name): ("skills", name) for name in Skill},
    **{names.title(name): ("axioms", name) for name in Axiom},
    **{names.title(name): ("damage", name) for name in Wound},
    **{names.title(name): (name,) for name in (*_FIGURES, *OVERRIDES)},
}
_SPELLINGS = ABBREVIATIONS | {"wp": "willpower", "armour": "armor"}
_TRAIT_WORDS = {names.key(name) for name in (*_NUMBERS, *_SPELLINGS)}
_SKILLS = [names.title(skill) for skill in Skill]
# Only in full, so that `exp` is still Expression.
_EXPERIENCE = ("experience", "xp")
_DERIVED = {
    ("defense", "defence", "def"): "the lower of Dexterity and Wits",
    ("health",): "Size + Stamina",
    ("initiative", "init"): "Dexterity + Composure, and Fast Reflexes",
    ("perception",): "Wits + Composure",
}
_AXIOM_LISTS: dict[str, tuple[str, ...]] = {"favored": (*Axiom,), "universalist": ("all", *Axiom)}
_SWITCHES = ("unmada", "stable")
_WORDS = "|".join(
    [*CHOICES, "concept", *LISTS, *_AXIOM_LISTS, *_SWITCHES, "kind", "portrait", "notes"]
)

# What parts a name from its dots. Like AMOUNT, it is tried only whole.
_GAP = r"(?<![\s:=])[\s:=]*+"
_RATED = re.compile(rf"\s*([^\W\d][\w ]*?)[\s:=]*({AMOUNT})(?![\w.])", re.IGNORECASE)
_MERIT_WORD = re.compile(r"merits?\b[\s:=]*", re.IGNORECASE)
_NAME_AND_DOTS = re.compile(rf"(.{{1,200}}?)(?:{_GAP}({AMOUNT}))?", re.IGNORECASE)
_DOTS_THEN_BRACKET = re.compile(rf"([^\d(.]{{1,200}}?){_GAP}({AMOUNT}) ?(\([^()]+\))")
_BEHOLDEN = re.compile(r"(merits?\b[\s:=]*)?beholden\b[\s:=]*(.*)", re.IGNORECASE)
_ARMOR = re.compile(r"armou?r\b[\s:=]*(\d+\s*/.*|\d+\s+bullet.*|[^\W\d].*)", re.IGNORECASE)
_WORDED = re.compile(rf"(no )?({_WORDS})\b[\s:=]*(.*)", re.IGNORECASE)
_SPECIALTY = re.compile(
    rf"(no )?([^\W\d][\w ]*?) ?(?:\.(.+)|\((.+)\)(?:[\s:=]*({AMOUNT}))?)", re.IGNORECASE
)
_SAID_SPECIALTY = re.compile(
    rf"(?:(?:new|an?) )?(?:speciali?ty[: ]+(?:in )?(?P<skill>{'|'.join(Skill)})"
    rf"|(?P<first>{'|'.join(Skill)}) speciali?ty(?: in\b)?)[ :.(-]+(?P<name>[^()]+)\)?",
    re.IGNORECASE,
)


def with_next_dot(text: str) -> str:
    """Read a trait's bare name, such as `firearms`, as one more dot of it."""
    is_trait = names.key(text) in _SPELLINGS or names.matches(text, _NUMBERS)
    return f"{text} +1" if is_trait and names.key(text).replace(" ", "").isalpha() else text


def validated(sheet: Sheet) -> Sheet:
    """Check a sheet after typed changes, which never reach its items."""
    return values.validated(sheet, unchanged=_ITEMS)


class TypedSheet:
    """A sheet with typed traits applied to it."""

    def __init__(self, sheet: Sheet, text: str, rules: GeniusRules) -> None:
        self.given: set[Path] = set()
        """Each number that was typed, and the kind."""
        self._fields: dict[str, Any] = sheet.model_dump(exclude=_ITEMS)
        self._groups = {group.key: group for group in sheet.beholden}
        self._merits = {merits.identity(name): name for name in sheet.merits}
        self._lists: dict[Path, dict[str, str]] = {}
        """Each list of labels that was typed into, by their keys."""
        self._labels_typed = 0
        self._rules = rules
        self._speed = sheet.listed_speed
        for item in typed_text.items(text):
            self._apply(item)
        for path, labels in self._lists.items():
            self._holder(path)[path[-1]] = tuple(labels.values())
        self._fields["beholden"] = tuple(self._groups.values())
        typed = validated(sheet.but(**self._fields))
        self.sheet = kinds.after_edit(sheet, typed, {path[0] for path in self.given})
        if typed.stable and not sheet.stable and not typed.track.is_dying:
            raise RuleError("Only a character who is dying can be stable.")

    def _apply(self, item: str) -> None:
        if item.lower() in list(Kind):
            self._worded("kind", item, remove=False)
        elif worded := _WORDED.fullmatch(item):
            self._worded(worded[2].lower(), worded[3], remove=bool(worded[1]))
        elif armor := _ARMOR.fullmatch(item):
            self._fields["armor"] = armor_or_none(armor[1]) or NO_ARMOR
        elif (typed := _BEHOLDEN.fullmatch(item)) and (
            not typed[1] or typed_groups.is_rated(typed[2])
        ):
            group = typed_groups.read(typed[2], list(self._groups.values()), self._rules)
            self._groups[group.key] = group
            BEHOLDEN_GROUPS.check(len(self._groups))
        elif said := _SAID_SPECIALTY.fullmatch(item):
            self._trait(f"{said['skill'] or said['first']}.{said['name']}")
        elif swapped := _DOTS_THEN_BRACKET.fullmatch(item):
            self._trait(swapped.expand(r"\1 \3 \2"))
        else:
            self._trait(item)

    def _trait(self, item: str) -> None:
        said = _MERIT_WORD.match(item)
        rated = _NAME_AND_DOTS.fullmatch(item, said.end() if said else 0)
        if rated and (said or merits.known(rated[1])):
            _require_clear(rated)
            self._merit(_label(rated[1]), rated[2])
        elif specialty := _SPECIALTY.fullmatch(item):
            skill = names.key(names.find(specialty[2], _SKILLS, "Skill"))
            for name in typed_text.items(specialty[3] or specialty[4]):
                self._mark(("specialties", skill), _label(name), remove=bool(specialty[1]))
            if specialty[5]:
                self._set(("skills", skill), specialty[5])
        else:
            self._numbers(item)

    def _worded(self, word: str, typed: str, *, remove: bool) -> None:
        fields = self._fields
        text = typed.strip('"') if word in {"notes", "portrait"} else _label(typed)
        if word in LISTS:
            self._mark((LISTS[word],), text and names.checked(text, word), remove=remove)
        elif word in _AXIOM_LISTS:
            self._mark((word,), names.find(text, _AXIOM_LISTS[word], "Axiom"), remove=remove)
        elif word in _SWITCHES:
            fields[word] = values.switch(text or "yes", word.title()) and not remove
        elif word == "kind":
            fields[word] = names.find("" if remove else text, Kind, "kind")
            self.given.add((word,))
        elif word == "notes" and not remove:
            # One typed line must not replace pages of them.
            fields[word] = f"{fields[word]}\n{text}".strip()
        elif remove or text == "none":
            fields[word] = ""
        elif word in CHOICES:
            fields[word] = usual_spelling(word, text) or text
        else:
            fields[word] = text

    def _merit(self, typed: str, amount: str | None) -> None:
        had = self._fields["merits"]
        if amount is None:
            if not (dots := merits.only_rating(typed)):
                raise RuleError(f"How many dots? Type merit {typed} 1, or its rating.")
            amount = str(dots)
        name = merits.as_stored(typed)
        identity = merits.identity(name)
        old = self._merits.get(identity, name)
        if name == name.lower():
            name = old
        self._merits[identity] = name
        had[name] = had.pop(old, 0)
        self._set(("merits", name), amount)

    def _numbers(self, item: str) -> None:
        """One rating, or several with only spaces between them."""
        while rated := _RATED.match(item):
            _require_clear(rated)
            if merits.known(rated[1]):
                self._merit(rated[1], rated[2])
            else:
                self._set(_path(rated[1], rated[2]), rated[2])
            item = item[rated.end() :]
        if item:
            head, _, detail = item.strip().partition(":")
            merit = merits.known(head.lower().removesuffix("s")) if detail.strip() else None
            raise UnclearNameError(
                f"Igor cannot read '{item.strip()[:60]}'. Give a trait and its dots, as in "
                "int 4, science.optics, resources 2. Words with a comma in them go in quotes.",
                item,
                [f"{names.title(merit)} ({detail.strip()}) {n}" for n in (1, 2, 3) if merit],
            )

    def _set(self, path: Path, amount: str) -> None:
        holder, name = self._holder(path), path[-1]
        if path in self.given:
            raise RuleError(f"{names.title(name)} is given twice. Keep one.")
        self.given.add(path)
        old = self._speed if path == ("speed",) else holder.get(name) or 0
        if name in OVERRIDES and amount.lower() == "default":
            holder[name] = None
        elif amount[0] in "+-" and not isinstance(old, int):
            raise RuleError(f"{names.title(name)} is {old}. Give the whole new rating.")
        else:
            holder[name] = typed_text.rating(amount, old, names.title(name))

    def _mark(self, path: Path, label: str, *, remove: bool) -> None:
        """Add a label to a list of them, or take it off."""
        self._labels_typed += 1
        limits.ENTRIES.check(self._labels_typed)
        if path not in self._lists:
            had = self._holder(path).get(path[-1], ())
            self._lists[path] = {names.key(one): one for one in had}
        labels = self._lists[path]
        if remove:
            label = names.find(label, labels.values(), f"entry under {names.title(path[-1])}")
        labels.pop(names.key(label), None)
        if not remove:
            labels[names.key(label)] = names.checked(label)

    def _holder(self, path: Path) -> dict[str, Any]:
        holder: dict[str, Any] = self._fields[path[0]] if len(path) > 1 else self._fields
        return holder


def _require_clear(rated: re.Match[str]) -> None:
    """A dash hard against a name may be a minus, or only part it from its dots."""
    if rated.end(1) == rated.start(2) and rated[2].startswith("-"):
        raise RuleError(
            f"'{rated[0].strip()}' is ambiguous. Type {rated[1]} {rated[2][1:]} for that "
            f"rating, or {rated[1]} {rated[2]} to take that much away."
        )


def _path(typed: str, amount: str) -> Path:
    typed = typed.removesuffix(" to")
    key = names.key(typed)
    if key in _EXPERIENCE:
        return ("experience",)
    if key in typed_groups.RATINGS:
        raise RuleError(f"{key.title()} belongs to a group of beholden. {typed_groups.USAGE}")
    for spellings, source in _DERIVED.items():
        if key in spellings:
            raise RuleError(f"{spellings[0].title()} comes from {source}. Set those instead.")
    typed = _SPELLINGS.get(key, typed)
    try:
        return _NUMBERS[names.find(typed, _NUMBERS, "trait")]
    except RuleError as error:
        if names.matches(typed, _NUMBERS):
            raise
        raise RuleError(f"{error} For a Merit, type merit {typed} {amount}.") from error


def _label(typed: str) -> str:
    """Free text, unless a missing comma has run the next trait into it."""
    may_run_on = re.search(r"\d", typed) and typed[0] != '"'
    if may_run_on and _TRAIT_WORDS & set(names.key(re.sub(r"[\d:=]", " ", typed)).split()):
        raise RuleError(f"Put commas between the traits in '{typed}', or quotes around one name.")
    return typed.strip('"')

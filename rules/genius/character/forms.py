"""The boxes and menus of a genius's forms."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from rules import names
from rules.game import Pick, Section
from rules.genius.character import sheet_edit
from rules.genius.character.sheet import Genius, Sheet
from rules.genius.character.sheet_edit import quoted
from rules.genius.character.traits import (
    ATTRIBUTES,
    BARAMINS,
    CATALYSTS,
    FOUNDATIONS,
    SKILLS,
    Attribute,
    Axiom,
    Category,
)
from rules.genius.house_rules import GeniusRules

Box = Section[Genius, GeniusRules]


def _box(
    label: str,
    example: str,
    lines: Callable[[Sheet], Iterable[str]],
    *,
    prefix: str = "",
    **blank: object,
) -> Box:
    """A box of typed traits. The `blank` fields are rebuilt from it, so deleting a line works."""

    def read(genius: Genius, text: str, rules: GeniusRules) -> Genius:
        typed = (prefix + item.removeprefix(prefix) for item in sheet_edit.items(text))
        return sheet_edit.set_traits(genius.having(**blank), "\n".join(typed), rules)

    return Section(label, example, lambda sheet: "\n".join(lines(sheet)), read)


def _rated(dots: Mapping[Any, int]) -> list[str]:
    return [f"{quoted(names.title(trait))} {rating}" for trait, rating in dots.items()]


def _attributes(sheet: Sheet, which: Iterable[Attribute] = Attribute) -> list[str]:
    return _rated({attribute: sheet.attributes[attribute] for attribute in which})


def _specialties(sheet: Sheet) -> list[str]:
    return [
        f"{names.title(skill)} ({quoted(name)})"
        for skill, had in sheet.specialties.items()
        for name in had
    ]


def _everything_else(sheet: Sheet) -> list[str]:
    return [
        *(f"Catalyst {quoted(name)}" for name in [sheet.catalyst] if name),
        *(f"Foundation {quoted(name)}" for name in [sheet.foundation] if name),
        *_rated(sheet.model_dump(include={"inspiration", "obligation", "size", "armor"})),
        *_rated(sheet.axioms),
        *(f"Favored {axiom.title()}" for axiom in sheet.favored),
        *(f"Universalist {axiom.title()}" for axiom in sheet.universalist),
        *(f"Fault {quoted(name)}" for name in sheet.faults),
        *(f"Derangement {quoted(name)}" for name in sheet.derangements),
        *(f"Vulnerability {quoted(name)}" for name in sheet.vulnerabilities),
    ]


def _attribute_box(kind: Category) -> Box:
    return _box(kind.title(), "Wits 3", lambda sheet: _attributes(sheet, ATTRIBUTES[kind]))


def _skill_box(kind: Category) -> Box:
    return _box(
        kind.title(),
        "Science 3",
        lambda sheet: _rated({skill: sheet.skills.get(skill, 0) for skill in SKILLS[kind]}),
    )


_MERITS = _box(
    "Merits", "Strong Back 1", lambda sheet: _rated(sheet.merits), prefix="merit ", merits={}
)
EDIT_FORM = (
    _box("Attributes", "Wits 3", _attributes),
    _box(
        "Skills and specialties",
        "Science 3, Science (Optics)",
        lambda sheet: [*_rated(sheet.skills), *_specialties(sheet)],
        skills={},
        specialties={},
    ),
    _box(
        "Inspiration, Axioms and the rest",
        "Inspiration 2, Automata 1",
        _everything_else,
        catalyst="",
        foundation="",
        axioms={},
        favored=(),
        universalist=(),
        faults=(),
        derangements=(),
        vulnerabilities=(),
    ),
    _MERITS,
)
GUIDE_MENUS = (
    Pick("Catalyst", CATALYSTS, lambda sheet: sheet.catalyst),
    Pick("Foundation", (*FOUNDATIONS, *BARAMINS, "Rogue"), lambda sheet: sheet.foundation),
    Pick("Inspiration", tuple(map(str, range(11))), lambda sheet: str(sheet.inspiration)),
)
GUIDE_FORMS = {
    "Attributes": tuple(map(_attribute_box, Category)),
    "Skills": (
        *map(_skill_box, Category),
        _box("Specialties", "Science (Optics)", _specialties, specialties={}),
    ),
    "Axioms and Merits": (
        _box(
            "Axioms",
            "Automata 1",
            lambda sheet: _rated({axiom: sheet.axioms.get(axiom, 0) for axiom in Axiom}),
        ),
        _MERITS,
    ),
}

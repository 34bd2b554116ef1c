"""The boxes and menus of a genius's forms."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules import names
from rules.game import Pick, Section
from rules.genius import limits, merits, typed_text
from rules.genius.editing import creation, sheet_edit, typed_groups
from rules.genius.editing.creation import Creation
from rules.genius.editing.typed_traits import validated
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden, Sheet
from rules.genius.traits import (
    ATTRIBUTES,
    CATALYSTS,
    CHOICES,
    SKILLS,
    VICES,
    VIRTUES,
    Attribute,
    Axiom,
    Category,
    Skill,
)
from rules.genius.typed_text import AMOUNT, quoted

Box = Section[Genius, GeniusRules]

_MERIT = "merit "
_RATED_TRAIT = re.compile(
    rf"(?:{'|'.join([*Attribute, *Skill, *Axiom])})[\s:=]*(?:{AMOUNT})(?: ?\(.*\))?", re.IGNORECASE
)
_FIFTH_DOT = "A fifth dot costs two"
_ATTRIBUTE_RULES = dict.fromkeys(Category, _FIFTH_DOT) | {
    Category.MENTAL: "The three boxes get 5, 4 and 3 dots in any order, and Mental one extra"
}
_SKILL_RULES = dict.fromkeys(Category, _FIFTH_DOT) | {
    Category.MENTAL: "The three boxes get 11, 7 and 4 dots in any order"
}


def _box(
    label: str,
    example: str,
    lines: Callable[[Sheet], Iterable[str]],
    *,
    prefix: str = "",
    without: Callable[[Sheet], Sheet] = lambda sheet: sheet,
) -> Box:
    """A box of typed traits. They are set on the sheet `without` them, so deleting a line works."""

    def read(genius: Genius, text: str, rules: GeniusRules) -> Genius:
        typed = (
            item if prefix == _MERIT and _rates_trait(item) else prefix + item.removeprefix(prefix)
            for item in typed_text.items(text)
        )
        return sheet_edit.set_traits(
            genius.but(sheet=without(genius.sheet)), "\n".join(typed), rules
        )

    return Section(label, example, lambda sheet: "\n".join(lines(sheet)), read)


def _rates_trait(item: str) -> bool:
    """Whether it is such as `Survival 2`, which is no Merit, whichever box it is typed in."""
    return bool(_RATED_TRAIT.fullmatch(item))


def _merits(sheet: Sheet) -> Iterator[str]:
    for name, dots in sheet.merits.items():
        line = f"{quoted(merits.shown(name))} {dots}"
        yield _MERIT + line if _rates_trait(line) else line


def _blanking(**blank: object) -> Callable[[Sheet], Sheet]:
    return lambda sheet: sheet.but(**blank)


def _advising(box: Box, advice: Callable[[Creation], str]) -> Box:
    return replace(box, advice=lambda genius: advice(Creation(genius)))


def _words_box(
    field: str, advice: str, *, options: tuple[str, ...] = (), long: bool = False
) -> Box:
    """A box that holds one field as it is typed."""

    def read(genius: Genius, text: str, rules: GeniusRules) -> Genius:
        tidied = "\n".join(map(names.tidy, text.splitlines())).strip() if long else names.tidy(text)
        return genius.but(sheet=validated(genius.sheet.but(**{field: tidied})))

    return Section(
        field.title(),
        "",
        lambda sheet: getattr(sheet, field),
        read,
        lambda _: advice,
        options,
        long,
    )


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
    callings = {"Catalyst": sheet.catalyst, "Foundation": sheet.foundation}
    return [
        *(f"{what} {quoted(name)}" for what, name in callings.items() if name),
        *_rated(sheet.model_dump(include={"inspiration", "obligation", "size", "armor"})),
        *_rated(sheet.axioms),
        *(f"Favored {axiom.title()}" for axiom in sheet.favored),
        *(f"Universalist {axiom.title()}" for axiom in sheet.universalist),
        *(f"Fault {quoted(name)}" for name in sheet.faults),
        *(f"Derangement {quoted(name)}" for name in sheet.derangements),
        *(f"Vulnerability {quoted(name)}" for name in sheet.vulnerabilities),
    ]


def _read_groups(genius: Genius, text: str, rules: GeniusRules) -> Genius:
    lines = names.plain_lines(text)
    limits.BEHOLDEN_GROUPS.check(len(lines))
    groups: list[Beholden] = [
        typed_groups.read(line, genius.sheet.beholden, rules) for line in lines
    ]
    return genius.but(sheet=validated(genius.sheet.but(beholden=tuple(groups))))


def _attribute_box(kind: Category) -> Box:
    box = _box(
        kind.title(),
        "Wits 3",
        lambda sheet: _attributes(sheet, ATTRIBUTES[kind]),
    )
    return _advising(box, lambda dots: f"{dots.attributes[kind]}. {_ATTRIBUTE_RULES[kind]}")


def _skill_box(kind: Category) -> Box:
    box = _box(
        kind.title(),
        "Science 3",
        lambda sheet: _rated({skill: sheet.skills.get(skill, 0) for skill in SKILLS[kind]}),
        without=lambda sheet: sheet.but(
            skills={
                skill: dots for skill, dots in sheet.skills.items() if skill not in SKILLS[kind]
            }
        ),
    )
    return _advising(box, lambda dots: f"{dots.skills[kind]}. {_SKILL_RULES[kind]}")


_MERITS = _box(
    "Merits",
    "Resources 2",
    _merits,
    prefix=_MERIT,
    without=_blanking(merits={}),
)
_SPECIALTIES = _box(
    "Specialties", "Science (Optics)", _specialties, without=_blanking(specialties={})
)
_FAVORED = _box(
    "Favored Axioms",
    "Automata",
    lambda sheet: map(names.title, sheet.favored),
    prefix="favored ",
    without=_blanking(favored=()),
)
_AXIOMS = _box(
    "Axioms",
    "Automata 1",
    lambda sheet: _rated({axiom: sheet.axioms.get(axiom, 0) for axiom in Axiom}),
    without=_blanking(axioms={}),
)
_GROUPS: Box = Section(
    "Beholden",
    "The Interns (Number 2, Prowess 1, Ability 0)",
    lambda sheet: "\n".join(map(typed_groups.write, sheet.beholden)),
    _read_groups,
)

EDIT_FORM = (
    _box("Attributes", "Wits 3", _attributes),
    _box(
        "Skills and specialties",
        "Science 3 or Science (Optics)",
        lambda sheet: [*_rated(sheet.skills), *_specialties(sheet)],
        without=_blanking(skills={}, specialties={}),
    ),
    _box(
        "Inspiration, Axioms and the rest",
        "Inspiration 2 or Favored Automata",
        _everything_else,
        without=_blanking(
            catalyst="",
            foundation="",
            axioms={},
            favored=(),
            universalist=(),
            faults=(),
            derangements=(),
            vulnerabilities=(),
        ),
    ),
    _MERITS,
)
CONCEPT_FORM = (
    _words_box("concept", "A few words, such as Disgraced surgeon"),
    _words_box("virtue", "Restores all Willpower, once a chapter", options=VIRTUES),
    _words_box("vice", "Restores one Willpower, once a scene", options=VICES),
    _words_box("portrait", "The https address of a picture"),
    _words_box("notes", "Only those who play this character and the GM see these", long=True),
)
GUIDE_MENUS = (
    Pick("Catalyst", CATALYSTS, lambda sheet: sheet.catalyst),
    Pick("Foundation", CHOICES["foundation"], lambda sheet: sheet.foundation),
    Pick("Inspiration", tuple(map(str, range(11))), lambda sheet: str(sheet.inspiration)),
)
GUIDE_FORMS = {
    "Concept": CONCEPT_FORM,
    "Attributes": tuple(map(_attribute_box, Category)),
    "Skills": (
        *map(_skill_box, Category),
        _advising(
            _SPECIALTIES, lambda dots: f"{dots.specialties}. One per line, such as Science (Optics)"
        ),
    ),
    "Axioms and Merits": (
        _advising(_FAVORED, lambda dots: f"Name three: {creation.favored_advice(dots.sheet)}"),
        _advising(_AXIOMS, lambda dots: f"{dots.axioms}, in favored Axioms"),
        # Before the Merits, whose box may name beholden too.
        _GROUPS,
        _advising(
            _MERITS,
            lambda dots: f"{dots.merits}, shared with beholden. One per line, such as Resources 2",
        ),
    ),
}

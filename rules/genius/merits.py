"""The Merits that Igor knows, however they are spelt, and how any Merit's name is kept."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules import names
from rules.genius.traits import LABORATORY, Attribute, Skill


class Merit(StrEnum):
    """Those that Igor applies."""

    GIANT = "giant"
    SMALL_FRAMED = "small-framed"
    FAST_REFLEXES = "fast reflexes"
    FLEET_OF_FOOT = "fleet of foot"
    IRON_STAMINA = "iron stamina"
    QUICK_HEALER = "quick healer"
    BRAWLING_DODGE = "brawling dodge"
    WEAPONRY_DODGE = "weaponry dodge"
    FIGHTING_FINESSE = "fighting finesse"
    DANGER_SENSE = "danger sense"
    STRONG_BACK = "strong back"
    LABORATORY_EQUIPMENT = LABORATORY


class Need:
    """A prerequisite: so many dots in any one of these traits."""

    def __init__(self, dots: int, *traits: Attribute | Skill) -> None:
        self.dots = dots
        self.traits = traits

    def __str__(self) -> str:
        return f"{names.listing(map(names.title, self.traits))} {self.dots}"


class Terms(NamedTuple):
    least: int
    most: int
    needs: tuple[Need, ...] = ()


_STRONG = Need(2, Attribute.STRENGTH)
_DEFT = Need(3, Attribute.DEXTERITY)
TERMS = {
    Merit.GIANT: Terms(4, 4),
    Merit.SMALL_FRAMED: Terms(1, 10),
    Merit.FAST_REFLEXES: Terms(1, 2, (_DEFT,)),
    Merit.FLEET_OF_FOOT: Terms(1, 3, (_STRONG,)),
    Merit.IRON_STAMINA: Terms(1, 3, (Need(3, Attribute.STAMINA, Attribute.RESOLVE),)),
    Merit.QUICK_HEALER: Terms(4, 4, (Need(4, Attribute.STAMINA),)),
    Merit.BRAWLING_DODGE: Terms(1, 1, (_STRONG, Need(1, Skill.BRAWL))),
    Merit.WEAPONRY_DODGE: Terms(1, 1, (_STRONG, Need(1, Skill.WEAPONRY))),
    Merit.FIGHTING_FINESSE: Terms(2, 2, (_DEFT, Need(2, Skill.WEAPONRY))),
    Merit.DANGER_SENSE: Terms(2, 2),
    Merit.STRONG_BACK: Terms(1, 1, (_STRONG,)),
    Merit.LABORATORY_EQUIPMENT: Terms(1, 10),
}
FIXED_DOTS = {
    "ambidextrous": 3,
    "barfly": 1,
    "common sense": 4,
    "direction sense": 1,
    "disarm": 2,
    "eidetic memory": 2,
    "encyclopedic knowledge": 4,
    "fresh start": 1,
    "gunslinger": 3,
    "holistic awareness": 3,
    "inspiring": 4,
    "meditative mind": 1,
    "natural immunity": 1,
    "quick draw": 1,
    "strong lungs": 3,
    "stunt driver": 3,
    "toxin resistance": 2,
}
"""Merits that are left to the table, and have one rating in the first-edition rulebook."""
LEFT_TO_THE_TABLE = (
    *FIXED_DOTS,
    "allies",
    "contacts",
    "fame",
    "fighting style",
    "iron stomach",
    "language",
    "mentor",
    "resources",
    "retainer",
    "status",
    "striking looks",
    "universalist",
    # Fighting styles also go by these names alone.
    "boxing",
    "kung fu",
    "two weapons",
)
KNOWN: tuple[str, ...] = (*(merit.value for merit in Merit), *LEFT_TO_THE_TABLE)
_BY_LETTERS = {names.squash(name): name for name in KNOWN}


@lru_cache(maxsize=1024)
def parts(name: str) -> tuple[str | None, str]:
    """The known Merit in a name, if any, and what it is for: `Allies (NYPD)`, `Allies: NYPD`."""
    text = names.plain(name)
    for mark in ("(", "[", ":", " - "):
        head, _, detail = text.partition(mark)
        if merit := _BY_LETTERS.get(names.squash(head)):
            return merit, detail.strip(" )]")
    return None, ""


def known(name: str) -> str | None:
    return parts(name)[0]


def terms(name: str) -> Terms | None:
    """The dots and prerequisites of a Merit that Igor applies."""
    return next((terms for merit, terms in TERMS.items() if merit == known(name)), None)


def only_rating(name: str) -> int | None:
    """The dots of a Merit that can have no others, so that a sheet need not give them."""
    if applied := terms(name):
        return applied.most if applied.least == applied.most else None
    return FIXED_DOTS.get(known(name) or "")


def identity(name: str) -> str:
    """Two names are one Merit when this is equal."""
    merit, detail = parts(name)
    return f"{merit} {names.key(detail)}".strip() if merit else names.key(name)


def as_stored(name: str) -> str:
    """In lower case, as other traits are, unless that would lose the capitals that were typed."""
    merit, detail = parts(name)
    if merit and not detail:
        return merit
    name = names.tidy(name)
    return name if name not in {name.lower(), names.title(name.lower())} else name.lower()


def shown(name: str) -> str:
    return names.title(name) if name == name.lower() else name


def gathered(given: Mapping[str, int]) -> dict[str, int]:
    """A sheet's Merits in order, each once."""
    by_identity = {identity(name): name for name in sorted(given, key=given.__getitem__)}
    return {as_stored(name): given[name] for _, name in sorted(by_identity.items()) if given[name]}


def dots(had: Mapping[str, int], merit: Merit) -> int:
    """The dots that count, which are never more than the Merit can have."""
    rated = (rating for name, rating in had.items() if known(name) == merit)
    return min(max(rated, default=0), TERMS[merit].most)


def details(had: Mapping[str, int], merit: Merit) -> list[str]:
    """What each instance is for, such as the weapon of Fighting Finesse. It may be blank."""
    return [parts(name)[1] for name in had if known(name) == merit]


def misrated(name: str, dots: int) -> str | None:
    """What is wrong with that rating, if the Merit cannot have it."""
    applied = terms(name)
    if applied is None or applied.least <= dots <= applied.most:
        return None
    span = names.count(applied.most, "dot")
    span = span if applied.least == applied.most else f"{applied.least} to {span}"
    return f"{shown(name)} has {span}, not {dots}."


def unmet(name: str, ratings: Mapping[str, int]) -> Iterator[str]:
    applied = terms(name)
    for need in applied.needs if applied else ():
        if all(ratings.get(trait, 0) < need.dots for trait in need.traits):
            yield f"{shown(name)} needs {need}."

"""Weapons, armor and wonders as people list them on a sheet. What is in any doubt stays unread."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from rules import names
from rules.errors import RuleError
from rules.genius.arms import spelling
from rules.genius.arms.armor import ARMORS
from rules.genius.arms.weapons import WEAPONS, read_weapon
from rules.genius.editing import monsters
from rules.genius.sheet.items import Gear
from rules.genius.sheet.wonder import Wonder
from rules.genius.traits import Axiom, Skill
from rules.reading import fields, ratings
from rules.reading.vocabulary import Fact, ListEntry, Unread

Keys = dict[str, Any]

_DESCRIBED = re.compile(r"([^():]{1,100})(?:\(([^()]{1,200})\))?")
_RATED = re.compile(rf"(size|{'|'.join(Axiom)})[ :]*({ratings.PATTERN})", re.IGNORECASE)


def gear(text: str, *, are_attacks: bool = False) -> list[Fact]:
    """`Heavy pistol, Kevlar vest, Betsy (shotgun), Dart gun (1L firearms)`."""
    natural = partial(monsters.attacks, any_name=are_attacks)
    return (
        [*fields.thing("gear", Gear, text)]
        or _listed("gear", text, _arms, natural)
        or natural(text)
    )


def wonders(text: str) -> list[Fact]:
    """`Raygun (Katastrofi 2, Size 2, 3L firearms)`. The first Axiom is the primary one."""
    return [*fields.thing("wonders", Wonder, text)] or _listed("wonders", text, _wonder)


def _listed(
    shelf: str,
    text: str,
    read: Callable[[str, str], Keys | None],
    otherwise: Callable[[str], list[Fact]] = lambda _: [],
) -> list[Fact]:
    known: list[Fact] = []
    unknown = []
    for entry in fields.entries(text):
        found = _DESCRIBED.fullmatch(entry)
        if found and (keys := read(found[1], found[2] or "")):
            known.append(ListEntry((shelf,), {"name": fields.unquoted(found[1])} | keys))
        elif facts := otherwise(entry):
            known += facts
        else:
            unknown.append(entry)
    return (
        [*known, Unread(f"{shelf.title()}: {', '.join(unknown)}")] if known and unknown else known
    )


def _arms(name: str, details: str) -> Keys | None:
    if armor := spelling.exactly(details or name, ARMORS):
        return {"armor": armor}
    weapon = _weapon(f"{name} {details}" if spelling.exactly(name, WEAPONS) else details)
    return {"weapon": weapon} if weapon else None


def _wonder(_name: str, details: str) -> Keys | None:
    rated = [(trait.lower(), ratings.dots([dots])) for trait, dots in _RATED.findall(details)]
    axioms = dict(rated)
    rest = names.tidy(re.sub("[,;]", " ", _RATED.sub("", details)))
    if len(axioms) < len(rated):
        return None
    keys: Keys = {"size": axioms.pop("size")} if "size" in axioms else {}
    if weapon := _weapon(rest):
        keys["weapon"] = weapon
    if not axioms or (rest and not weapon):
        return None
    (axiom, rank), *support = axioms.items()
    return keys | {"axiom": axiom, "rank": rank, "support": dict(support)}


def _weapon(text: str) -> str | None:
    """Bare figures such as `2L` could be a gun's or a knife's, so those are no weapon."""
    if not text:
        return None
    try:
        weapon = read_weapon(text)
    except RuleError:
        return None
    is_sure = weapon.name or weapon.skill is not Skill.WEAPONRY or Skill.WEAPONRY in text.lower()
    return str(weapon) if is_sure else None

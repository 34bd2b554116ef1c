"""Typed traits, such as `species d8, strength D8 + d8, grit 3`."""

import re
from collections import Counter
from itertools import zip_longest

from rules import limits, names, values
from rules.differences import Path, Value
from rules.errors import RuleError
from rules.micronauts.dice import pools
from rules.micronauts.dice.pools import Rating
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona import traits
from rules.micronauts.persona.sheet import Sheet
from rules.micronauts.persona.traits import Trait, WeaponKind
from rules.micronauts.wounds.ladder import STANDARD

_OTHER = re.compile(r"^other(?: traits?)?[ :]+", re.IGNORECASE)
_DIE = r"\d* ?d ?\d"
# A comma before a die, as in "duel D12, D6", goes on with the same trait.
_BETWEEN_ITEMS = re.compile(
    rf"[,;](?! ?{_DIE})|(?<=\d) (?!and\b|x ?d ?\d)(?=[a-z]{{2}})", re.IGNORECASE
)
_ITEM = re.compile(
    r"(?P<key>grit[ _-]?spent|weapon[ _-]?kind|[^\W\d]+?(?=d\d)|[^\W\d]+)"
    r"(?: dic?e\b)?[ :=]*(?P<value>.*)",
    re.IGNORECASE,
)


def complete(sheet: Sheet, rules: MicronautsRules) -> Sheet:
    ladder, status = rules.ladder, sheet.status
    # A file written for Igor's own ladder is good on any other.
    if status in ("", *STANDARD.statuses):
        return sheet.but(status=ladder.statuses[ladder.rung(status)])
    return sheet.but(status=ladder.find(status))


def under_new_rules(sheet: Sheet, old: MicronautsRules, new: MicronautsRules) -> Sheet:
    if sheet.status in new.ladder.statuses:
        return sheet
    return sheet.but(status=new.ladder.statuses[new.ladder.like(old.ladder, sheet.status)])


def set_traits(sheet: Sheet, text: str, rules: MicronautsRules) -> Sheet:
    given = _items(text, sheet)
    # Species dice decide how the traits read, wherever in the text they are declared.
    for key in sorted(given, key=lambda key: key != "species"):
        try:
            sheet = _set(sheet, key, given[key], rules)
        except RuleError as error:
            raise RuleError(f"{names.title(key)}: {error}") from None
    if "grit_spent" not in given:
        sheet = sheet.but(grit_spent=max(0, min(sheet.grit_spent, sheet.grit)))
    return values.validated(sheet)


def is_gain(path: Path, before: Value, after: Value) -> bool:
    if path == ("retired",):
        return True
    if isinstance(before, int) and isinstance(after, int):
        return after < before if path == ("grit_spent",) else after > before
    if path == ("notes",):
        return False
    if path[0] not in {"traits", "other_traits"}:
        # Whether another status, weapon or species is better depends on the campaign and the fight.
        return True
    was, now = (pools.largest_first(pools.loose(str(text or ""))) for text in (before, after))
    # A species die that becomes an ordinary one is no longer counted only once.
    freed = str(after).count("D") > str(before).count("D")
    return freed or any(new > old for old, new in zip_longest(was, now, fillvalue=0))


def _items(text: str, sheet: Sheet) -> dict[str, str]:
    given: dict[str, str] = {}
    parts = (part for line in names.plain_lines(text) for part in _BETWEEN_ITEMS.split(line))
    items = list(filter(None, map(str.strip, parts)))
    limits.ENTRIES.check(len(items))
    for item in items:
        rest, is_other = _OTHER.subn("", item)
        if not (match := _ITEM.fullmatch(rest)) or re.match(_DIE, rest, re.IGNORECASE):
            raise RuleError(f"'{item[:40]}' names no trait. Write it like strength D8 + D6.")
        key = traits.other(match["key"]) if is_other else _key(match["key"], sheet)
        if key == Trait.WEAPON and names.matches(match["value"], WeaponKind):
            key = "weapon_kind"
        if not match["value"]:
            raise RuleError(f"{names.title(key)} needs a value. To take dice away, write none.")
        if key in given:
            raise RuleError(f"{names.title(key)} is given twice. Give it once.")
        given[key] = match["value"]
    return given


def _key(word: str, sheet: Sheet) -> str:
    try:
        return traits.find(word, (*traits.KEYS, *sheet.other_traits))
    except RuleError as error:
        raise RuleError(f"{error} To add a new trait, write it like other stealth D8.") from None


def _set(sheet: Sheet, key: str, text: str, rules: MicronautsRules) -> Sheet:
    match key:
        case Trait():
            rating = pools.rating(text, sheet.species_dice)
            return sheet.but(traits=sheet.traits | {key: str(rating)})
        case "species":
            return _with_species(sheet, pools.species(text))
        case "status":
            return sheet.but(status=rules.ladder.find(text))
        case "weapon_kind":
            return sheet.but(weapon_kind=names.find(text[:40], WeaponKind, "kind of weapon"))
        case "grit" | "grit_spent":
            return sheet.but(**{key: values.number(text, "It")})
    rating = pools.rating(text, sheet.species_dice)
    return sheet.but(other_traits=sheet.other_traits | {key: str(rating)})


def _with_species(sheet: Sheet, new: pools.Pool) -> Sheet:
    """The traits that carried a species die carry the one that takes its place, if any does."""
    old = Counter(sheet.species_dice)
    arrived = list((Counter(new) - old).elements())

    def following(rating: Rating) -> str:
        kept = Counter(rating.species) & Counter(new)
        replacements = arrived[: len(rating.species) - kept.total()]
        return str(Rating(rating.own, (*kept.elements(), *replacements)))

    return sheet.but(
        species=str(Rating(species=new)),
        traits={trait: following(sheet.rating(trait)) for trait in sheet.traits},
        other_traits={trait: following(sheet.rating(trait)) for trait in sheet.other_traits},
    )

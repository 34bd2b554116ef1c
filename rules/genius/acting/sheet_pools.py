"""Builds a pool from typed notation and a sheet, with the penalties that the sheet brings."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from rules import limits, names
from rules.errors import RuleError
from rules.genius import merits
from rules.genius.acting.lookup import looked_up, ratings
from rules.genius.dice.pools import Part, Pool
from rules.genius.dice.terms import Notation, Number, Specialty, Trait
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import modifiers
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.modifiers import Modifier
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import CATEGORY, Attribute, Category

UNSKILLED = {Category.MENTAL: -3, Category.PHYSICAL: -1, Category.SOCIAL: -1}
ALSO_BOOSTS = {"director": Category.SOCIAL, "navigator": Category.PHYSICAL}


def of_traits(
    genius: Genius, *traits: str, rules: GeniusRules, ignoring: Collection[Modifier] = ()
) -> Pool:
    """The pool for an action of the character's own. A Merit that they lack adds nothing."""
    dots = ratings(genius.sheet)
    parts = [
        part
        for trait in traits
        if trait in dots
        for part in _trait_parts(trait, dots, genius.sheet.merits)
    ]
    parts += [Part(label="", dice=int(trait)) for trait in traits if trait.isdecimal()]
    return modifiers.applied(Pool(parts=tuple(parts), traits=traits), genius, rules, ignoring)


def build(
    notation: Notation,
    genius: Genius | None,
    *,
    rules: GeniusRules,
    why_no_sheet: str = "",
    is_action: bool = False,
) -> Pool:
    """The typed pool. It spends nothing, though it has the dice for Willpower and Mania.

    Bare numbers are final, unless the caller knows the roll to be the character's own action.
    """
    notation, weapon = looked_up(notation, genius, why_no_sheet)
    if weapon:
        raise RuleError(
            f"{weapon.name} is a weapon, which this pool cannot name. Give traits and dice, such "
            "as dex+firearms+2, or use the weapon option if there is one."
        )
    parts, added = _parts(notation, genius.sheet if genius and notation.has_names else None)
    pool = Pool(parts=tuple(parts), again=notation.again, rote=notation.rote, traits=tuple(added))
    if genius:
        if is_action or any(trait in CATEGORY for trait in added):
            pool = modifiers.applied(pool, genius, rules)
        if notation.mania and added and not notation.device:
            _check_boost(genius.sheet, added)
    if notation.willpower or notation.mania:
        pool = pool.boosted(willpower=notation.willpower, mania=notation.mania)
    limits.DICE.check(pool.size)
    return pool


def _parts(notation: Notation, sheet: Sheet | None) -> tuple[list[Part], list[str]]:
    """The pool's arithmetic, and the traits that it adds."""
    dots, had = (ratings(sheet), sheet.merits) if sheet else ({}, {})
    parts: list[Part] = []
    added: list[str] = []
    for term in notation.terms:
        if isinstance(term, Number):
            parts.append(Part(label=term.label, dice=term.value))
        elif isinstance(term, Specialty):
            parts.append(Part(label=f"{term.name} specialty", dice=1))
        elif isinstance(term, Trait) and term.sign < 0:
            parts.append(Part(label=f"less {names.title(term.name)}", dice=-dots[term.name]))
        elif isinstance(term, Trait):
            parts += _trait_parts(term.name, dots, had)
            added.append(term.name)
    return parts, added


def _trait_parts(trait: str, dots: Mapping[str, int], merits_had: Iterable[str]) -> Iterator[Part]:
    spellings = () if trait in CATEGORY else merits_had
    spelt = next((name for name in spellings if names.key(name) == trait), trait)
    yield Part(label=merits.shown(spelt), dice=dots[trait])
    # Attributes are never 0, so only a Skill can be in CATEGORY here.
    if not dots[trait] and trait in CATEGORY:
        yield Part(label="unskilled", dice=UNSKILLED[CATEGORY[trait]])


def _check_boost(sheet: Sheet, traits: Sequence[str]) -> None:
    foundation = names.key(sheet.foundation)
    boosts = [Category.MENTAL, *(kind for who, kind in ALSO_BOOSTS.items() if who in foundation)]
    if not any(CATEGORY[attribute] in boosts for attribute in Attribute if attribute in traits):
        raise RuleError(
            f"This genius's Mania boosts only {names.listing(map(names.title, boosts), 'and')} "
            "Attributes, and the pool has none. If it powers a device, add the word device."
        )

"""Builds a pool from typed notation and a sheet, with the penalties that the sheet brings."""

from collections.abc import Collection, Iterator, Sequence

from rules import limits, names
from rules.errors import RuleError
from rules.genius.character.sheet import Genius, Sheet
from rules.genius.character.traits import (
    ABBREVIATIONS,
    CATEGORY,
    Attribute,
    Axiom,
    Category,
    Skill,
)
from rules.genius.dice import modifiers
from rules.genius.dice.modifiers import Modifier
from rules.genius.dice.notation import Notation, Number, Words
from rules.genius.dice.pools import Part, Pool
from rules.genius.house_rules import GeniusRules
from rules.genius.limits import POOL_WORDS

UNSKILLED = {Category.MENTAL: -3, Category.PHYSICAL: -1, Category.SOCIAL: -1}
ALSO_BOOSTS = {"director": Category.SOCIAL, "navigator": Category.PHYSICAL}
_LONGEST_TRAIT_WORDS = 6
_UNRATED = dict.fromkeys((trait.value for trait in (*Attribute, *Skill, *Axiom)), 0)


def ratings(sheet: Sheet) -> dict[str, int]:
    """Everything that can be named in a pool, with its dots."""
    return {
        **{names.key(merit): dots for merit, dots in sheet.merits.items()},
        **_UNRATED,
        **{
            trait.value: dots
            for had in (sheet.attributes, sheet.skills, sheet.axioms)
            for trait, dots in had.items()
        },
        "inspiration": sheet.inspiration,
        "obligation": sheet.obligation,
    }


def of_traits(
    genius: Genius, *traits: str, rules: GeniusRules, ignoring: Collection[Modifier] = ()
) -> Pool:
    """The pool for an action of the character's own. A Merit that they lack adds nothing."""
    dots = ratings(genius.sheet)
    parts = [part for trait in traits if trait in dots for part in _trait_parts(trait, dots)]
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
    POOL_WORDS.check(sum(len(t.words) for t in notation.terms if isinstance(t, Words)))
    sheet = genius.sheet if genius else None
    dots = ratings(sheet or Sheet()) if notation.uses_sheet else {}
    parts: list[Part] = []
    added: list[str] = []
    for term in notation.terms:
        if isinstance(term, Number):
            parts.append(Part(label=term.label, dice=term.value))
        elif isinstance(term, Words):
            traits = list(_traits(term.words, dots))
            if term.after:
                raise RuleError(
                    f"'{term.after} {term.words[0]}' is ambiguous. Type {term.after}+{traits[0]} "
                    "to add the trait, or start a comment with #."
                )
            if sheet is None:
                raise RuleError(f"{names.title(traits[0])} comes from a sheet. {why_no_sheet}")
            parts += _word_parts(term, traits, sheet, dots)
            added += traits if term.sign > 0 else []
    pool = Pool(parts=tuple(parts), again=notation.again, rote=notation.rote, traits=tuple(added))
    if genius:
        if is_action or any(trait in CATEGORY for trait in added):
            pool = modifiers.applied(pool, genius, rules)
        if notation.mania and added and not notation.device:
            _check_boost(genius.sheet, added)
    pool = pool.boosted(willpower=notation.willpower, mania=notation.mania)
    limits.DICE.check(pool.size)
    return pool


def _traits(words: Sequence[str], dots: dict[str, int]) -> Iterator[str]:
    """The traits in a run of words, reading as many words as possible into each."""
    while words:
        lengths = range(min(len(words), _LONGEST_TRAIT_WORDS), 1, -1)
        taken = next((n for n in lengths if names.matches(" ".join(words[:n]), dots)), 1)
        typed = " ".join(words[:taken])
        if typed in dots:
            yield typed
        else:
            yield ABBREVIATIONS.get(typed) or names.key(
                names.find(typed, map(names.title, dots), "trait")
            )
        words = words[taken:]


def _word_parts(term: Words, traits: list[str], sheet: Sheet, dots: dict[str, int]) -> list[Part]:
    if term.sign < 0:
        if len(traits) > 1 or term.specialty:
            raise RuleError("Only one trait can follow a minus sign. Put + or - before each.")
        return [Part(label=f"less {names.title(traits[0])}", dice=-dots[traits[0]])]
    parts = [part for trait in traits for part in _trait_parts(trait, dots)]
    if term.specialty:
        skill = traits[-1]
        had = next((had for name, had in sheet.specialties.items() if name == skill), ())
        specialty = names.find(term.specialty, had, f"{names.title(skill)} specialty on the sheet")
        parts.append(Part(label=f"{specialty} specialty", dice=1))
    return parts


def _trait_parts(trait: str, dots: dict[str, int]) -> Iterator[Part]:
    yield Part(label=names.title(trait), dice=dots[trait])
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

"""Builds a pool from typed notation and a sheet, with the penalties that the sheet brings."""

from collections.abc import Sequence

from rules import limits, names
from rules.errors import RuleError
from rules.genius.acting.lookup import looked_up
from rules.genius.dice.pools import Part, Pool
from rules.genius.dice.terms import Notation, Number, Specialty, Trait
from rules.genius.sheet.actor import Actor, ratings, trait_parts
from rules.genius.sheet.equipped import Wielded
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import CATEGORY, Attribute, Category

_NO_SHEET = Sheet()
ALSO_BOOSTS = {"director": Category.SOCIAL, "navigator": Category.PHYSICAL}


def build(
    notation: Notation,
    actor: Actor | None,
    *,
    why_no_sheet: str = "",
    is_action: bool = False,
) -> Pool:
    """The typed pool. It spends nothing, though it has the dice for Willpower and Mania.

    Bare numbers are final, unless the caller knows the roll to be the character's own action.
    """
    genius = actor.trait_sheet if actor else None
    notation, tool = looked_up(notation, genius, why_no_sheet)
    if tool:
        what = "weapon" if isinstance(tool, Wielded) else "wonder"
        raise RuleError(
            f"{tool.name} is a {what}, which this pool cannot name. Give traits and dice, such "
            f"as dex+firearms+2, or use the {what} option if there is one."
        )
    parts, added = _parts(notation, genius.sheet if genius else _NO_SHEET)
    pool = Pool(parts=tuple(parts), again=notation.again, rote=notation.rote, traits=tuple(added))
    if actor and (is_action or any(trait in CATEGORY for trait in added)):
        pool = actor.modified(pool)
    if genius and notation.mania and added and not notation.device:
        _check_boost(genius.sheet, added)
    if notation.willpower or notation.mania:
        pool = pool.boosted(willpower=notation.willpower, mania=notation.mania)
    limits.DICE.check(pool.size)
    return pool


def _parts(notation: Notation, sheet: Sheet) -> tuple[list[Part], list[str]]:
    """The pool's arithmetic, and the traits that it adds."""
    parts: list[Part] = []
    added: list[str] = []
    for term in notation.terms:
        if isinstance(term, Number):
            parts.append(Part(label=term.label, dice=term.value))
        elif isinstance(term, Specialty):
            parts.append(Part(label=f"{term.name} specialty", dice=1))
        elif isinstance(term, Trait) and term.sign < 0:
            parts.append(
                Part(label=f"less {names.title(term.name)}", dice=-ratings(sheet)[term.name])
            )
        elif isinstance(term, Trait):
            parts += trait_parts(sheet, term.name)
            added.append(term.name)
    return parts, added


def _check_boost(sheet: Sheet, traits: Sequence[str]) -> None:
    foundation = names.key(sheet.foundation)
    boosts = [Category.MENTAL, *(kind for who, kind in ALSO_BOOSTS.items() if who in foundation)]
    if not any(CATEGORY[attribute] in boosts for attribute in Attribute if attribute in traits):
        raise RuleError(
            f"This genius's Mania boosts only {names.listing(map(names.title, boosts), 'and')} "
            "Attributes, and the pool has none. If it powers a device, add the word device."
        )

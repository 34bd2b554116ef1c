"""What a character's state does to a roll of theirs. Every pool of their own comes through here."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum

from rules.genius.conditions.condition import Condition
from rules.genius.dice.pools import Pool
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import encumbrance
from rules.genius.sheet.genius import Genius
from rules.genius.traits import ATTRIBUTES, Attribute, Category


class Modifier(StrEnum):
    """Each value is its line in a pool's arithmetic."""

    WOUNDS = "wounds"
    IRON_STAMINA = "Iron Stamina"
    LOAD = "encumbrance"
    CONFUSION = "orphaned formulation"


def applied(
    pool: Pool, genius: Genius, rules: GeniusRules, ignoring: Collection[Modifier] = ()
) -> Pool:
    if Modifier.WOUNDS in ignoring:
        ignoring = {*ignoring, Modifier.IRON_STAMINA}
    for modifier, dice in _on(genius, pool.traits, rules):
        if modifier not in ignoring:
            pool = pool.plus(modifier.value, dice)
    return under(pool, genius.conditions, is_action=Modifier.WOUNDS not in ignoring)


def under(pool: Pool, conditions: Iterable[Condition], *, is_action: bool = True) -> Pool:
    """With a line for each condition that touches it. What is no action must be named by one."""
    for one in conditions:
        if one.touches(pool.traits) and (is_action or one.to):
            pool = pool.plus(one.name, one.dice)
    return pool


def _on(
    genius: Genius, traits: Collection[str], rules: GeniusRules
) -> Iterator[tuple[Modifier, int]]:
    sheet, laden = genius.sheet, encumbrance.laden(genius, rules)
    if pain := sheet.track.pain:
        yield Modifier.WOUNDS, pain
        yield Modifier.IRON_STAMINA, sheet.track.penalty - pain
    if laden is not sheet:
        used = [Attribute(trait) for trait in traits if trait in sheet.attributes]
        yield Modifier.LOAD, sum(laden.attributes[one] - sheet.attributes[one] for one in used)
    if sheet.wonders and any(trait in ATTRIBUTES[Category.MENTAL] for trait in traits):
        yield Modifier.CONFUSION, -sum(one.confusion for one in sheet.wonders)

"""What the differences between two sheets cost in experience."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules import names
from rules.errors import RuleError
from rules.genius import merits
from rules.genius.editing import typed_groups
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import Attribute, Axiom, Skill
from rules.model import Frozen

SPECIALTIES = "specialties"
BEHOLDEN = "beholden"
BEHOLDEN_FIFTHS = "beholden fifth dots"
"""Counted apart, since those that were not bought cost two at creation."""
FOR_SALE = {
    "attributes",
    "skills",
    "axioms",
    "merits",
    "inspiration",
    "obligation",
    SPECIALTIES,
    BEHOLDEN,
}
"""The fields of a sheet that experience can raise."""


class Costs(NamedTuple):
    """The house rule `xp_costs`, in its order."""

    attribute: int
    skill: int
    merit: int
    obligation: int
    favored_axiom: int
    other_axiom: int
    inspiration: int
    beholden: int
    specialty: int


class Purchase(Frozen):
    trait: str
    """What `Advancement.bought` counts it under."""
    label: str
    costs: tuple[int, ...]
    """One for each dot. Those of a refund are negative."""
    is_refund: bool = False

    @property
    def price(self) -> int:
        return sum(self.costs)

    @property
    def dots(self) -> int:
        """How many dots it adds, or for a refund takes away."""
        return -len(self.costs) if self.is_refund else len(self.costs)


def merit_trait(name: str) -> str:
    return f"merit {merits.identity(name)}"


def fifth_dots(sheet: Sheet) -> int:
    """Count the ratings of 5 among the sheet's beholden."""
    return typed_groups.ratings(sheet.beholden).count(5)


def fifth_dots_bought(sheet: Sheet, bought: Mapping[str, int]) -> int:
    """A record that does not count them apart may have paid for any of them."""
    return bought.get(BEHOLDEN_FIFTHS, min(fifth_dots(sheet), bought.get(BEHOLDEN, 0)))


def purchases(before: Sheet, after: Sheet, rules: GeniusRules) -> tuple[Purchase, ...]:
    costs = Costs(*rules.xp_costs)
    return (
        *_traits(before, after, costs),
        *_specialties(before, after, costs),
        *_merits(before.merits, after.merits, costs),
        *_groups(before, after, costs),
    )


def _dots(trait: str, label: str, was: int, now: int, cost: int) -> Iterator[Purchase]:
    """Dots are bought, or refunded, one after another."""
    if now != was:
        low, high = sorted((was, now))
        sign = 1 if now > was else -1
        each = tuple(sign * cost * rating for rating in range(low + 1, high + 1))
        yield Purchase(trait=trait, label=f"{label} {was} → {now}", costs=each, is_refund=now < was)


def _traits(before: Sheet, after: Sheet, costs: Costs) -> Iterator[Purchase]:
    cost_of: dict[str, int] = {
        **dict.fromkeys(Attribute, costs.attribute),
        **dict.fromkeys(Skill, costs.skill),
        **dict.fromkeys(Axiom, costs.other_axiom),
        **dict.fromkeys(before.favored_axioms, costs.favored_axiom),
        "inspiration": costs.inspiration,
        "obligation": costs.obligation,
    }
    was, now = before.ratings, after.ratings
    for trait, cost in cost_of.items():
        yield from _dots(str(trait), names.title(trait), was.get(trait, 0), now.get(trait, 0), cost)


def _specialties(before: Sheet, after: Sheet, costs: Costs) -> Iterator[Purchase]:
    for skill in Skill:
        had = {names.key(name) for name in before.specialties.get(skill, ())}
        has = {names.key(name): name for name in after.specialties.get(skill, ())}
        if had - has.keys():
            raise RuleError("A specialty is not refunded. Drop it with /character set.")
        for name in (name for key, name in has.items() if key not in had):
            label = f"{skill.title()} ({name})"
            yield Purchase(trait=SPECIALTIES, label=label, costs=(costs.specialty,))


def _merits(
    before: Mapping[str, int], after: Mapping[str, int], costs: Costs
) -> Iterator[Purchase]:
    was, now = ({merit_trait(name): dots for name, dots in had.items()} for had in (before, after))
    for trait, name in {merit_trait(name): name for name in (*before, *after)}.items():
        yield from _dots(
            trait, merits.shown(name), was.get(trait, 0), now.get(trait, 0), costs.merit
        )


def _groups(before: Sheet, after: Sheet, costs: Costs) -> Iterator[Purchase]:
    had = {group.key: group for group in before.beholden}
    for group in after.beholden:
        for name in typed_groups.RATINGS:
            was = getattr(had[group.key], name) if group.key in had else 0
            label = f"{group.name}: {name.title()}"
            yield from _dots(BEHOLDEN, label, was, getattr(group, name), costs.beholden)

"""The words of a persona's sheet in plain text, what each one means, and its stat block."""

import re
from collections.abc import Iterator
from functools import partial

from rules import names
from rules.errors import RuleError
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona import traits
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import GROUPS, WeaponKind
from rules.reading import ratings
from rules.reading.vocabulary import (
    Blank,
    Claim,
    Fact,
    Heading,
    Label,
    Term,
    Trait,
    Unread,
    Value,
    Vocabulary,
)


def _dice(claim: Claim) -> str:
    return " + ".join(claim.ratings)


def _trait(trait: traits.Trait, claim: Claim) -> Iterator[Fact]:
    yield Value(("traits", trait), _dice(claim)) if claim.ratings else Blank(claim.name)
    for detail in claim.details:
        if trait is traits.Trait.WEAPON and detail.lower() in list(WeaponKind):
            yield Value(("weapon_kind",), detail.lower())
        else:
            yield Unread(f"Note on {claim.name}: {detail}")


def _other_trait(claim: Claim) -> Iterator[Fact]:
    if "d" not in _dice(claim).lower() or claim.details:
        return
    name = traits.other(claim.name)
    if meant := names.misspelt(name, traits.Trait):
        raise RuleError(f"Did you mean {meant.title()}?")
    yield Value(("other_traits", name), _dice(claim), f"{name.title()} is kept as another trait.")


def _species(text: str) -> Iterator[Fact]:
    """A sheet may name the species beside its dice: `Acroyear (d8)`."""
    if dice := [one for one in re.findall(ratings.PATTERN, text) if "d" in one.lower()]:
        yield Value(("species",), " + ".join(dice))
    if re.search(r"\w", re.sub(ratings.PATTERN, "", text)):
        yield Unread(f"Species: {text}")


def _grit(claim: Claim) -> Iterator[Fact]:
    match [ratings.figures(rating) for rating in claim.ratings]:
        case [[left, full]] if left <= full:
            yield from (Value(("grit",), full), Value(("grit_spent",), full - left))
        case [_] if ratings.is_empty_track(claim.ratings[0]):
            yield Value(("grit",), len(claim.ratings[0].replace(" ", "")))
        case _:
            yield Value(("grit",), ratings.dots(claim.ratings))
    yield from (Unread(f"Note on Grit: {detail}") for detail in claim.details)


def _terms() -> Iterator[Term]:
    for trait in traits.Trait:
        spellings = ["Armor"] if trait is traits.Trait.ARMOUR else []
        read = partial(_trait, trait)
        yield Trait(trait.title(), read, core=True, spellings=spellings, group="traits")
    yield Trait("Grit", _grit, group="traits")
    spellings = ["Species Die", "Species Dice"]
    yield Label("Species", _species, ratings.is_rating, spellings=spellings, group="species")
    for heading in (*GROUPS, "Traits", "Other Traits", "Attributes", "Skills"):
        yield Heading(heading, group="traits")


def _stat_block(persona: Persona, rules: MicronautsRules) -> Iterator[str]:
    sheet = persona.sheet
    if sheet.species:
        yield f"Species: {sheet.species}"
    groups: dict[str, dict[str, str]] = {
        heading: {trait: sheet.traits[trait] for trait in group if trait in sheet.traits}
        for heading, group in GROUPS.items()
    }
    for heading, rated in (*groups.items(), ("Other Traits", sheet.other_traits)):
        if rated:
            listed = ", ".join(f"{name.title()} {dice}" for name, dice in rated.items())
            yield f"{heading}: {listed}"
    yield f"Grit: {sheet.grit_left}/{sheet.grit}" if sheet.grit_spent else f"Grit: {sheet.grit}"
    yield f"Weapon Kind: {sheet.weapon_kind}"
    if rules.ladder.rung(sheet.status):
        yield f"Status: {sheet.status}"


VOCABULARY = Vocabulary(
    terms=list(_terms()),
    example="Name: Kessa Vorn\nSpecies d8, Grit 3\nStrength D8 + d8, Duel D12 + D6",
    write=_stat_block,
    written=frozenset(
        {"species", "traits", "other_traits", "grit", "grit_spent", "weapon_kind", "status"}
    ),
    read_unknown=_other_trait,
)

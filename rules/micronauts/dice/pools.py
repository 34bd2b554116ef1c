"""Pools of mixed dice, as they are typed and as they are written back."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules import limits, names
from rules.errors import RuleError
from rules.micronauts.limits import SPECIES_DICE, TRAIT_DICE

Pool = tuple[int, ...]
"""The number of sides of each die."""

_DICE = re.compile(r"(\d{0,9})([dD])(\d{1,9})")
# The book joins traits with a hyphen, as in Endurance-Armour.
_JOINT = re.compile(r"[\s+,;&]+|(?<=[a-z]{2}) ?- ?(?=[a-z]{2})|\band\b", re.IGNORECASE)
_SPACED_COUNT = re.compile(r"\b(\d+) ?[x×*]? ?(?=d ?\d)|(?<![a-z])(d) (?=\d)", re.IGNORECASE)
_NOTHING = {"", "none", "0", "-"}


@dataclass(frozen=True)
class Rating:
    """One trait's dice."""

    own: Pool = ()
    species: Pool = ()

    def __str__(self) -> str:
        own = (f"D{sides}" for sides in largest_first(self.own))
        return " + ".join([*own, *(f"d{sides}" for sides in largest_first(self.species))])


@dataclass(frozen=True)
class Typed:
    """A pool of traits and loose dice."""

    traits: tuple[str, ...] = ()
    """As typed, since only a sheet can say what they name."""
    dice: Pool = ()
    note: str = ""

    def noting(self, note: str) -> "Typed":
        return replace(self, note=names.tidy(note))


def largest_first(dice: Iterable[int]) -> Pool:
    return tuple(sorted(dice, reverse=True))


def show(pool: Iterable[int]) -> str:
    counted = Counter(largest_first(pool)).items()
    return " + ".join(f"{n if n > 1 else ''}D{sides}" for sides, n in counted) or "no dice"


def add(ratings: Iterable[Rating]) -> Pool:
    """Several traits of one persona, in which each species die counts once."""
    own: list[int] = []
    species: Counter[int] = Counter()
    for one in ratings:
        own += one.own
        species |= Counter(one.species)
    return largest_first([*own, *species.elements()])


def loose(text: str) -> Pool:
    """Dice alone, in either case."""
    pool: Pool = ()
    for term in _terms(text):
        pool += _dice(term)
        limits.DICE.check(len(pool))
    return pool


def species(text: str) -> Pool:
    pool = loose(text)
    SPECIES_DICE.check(len(pool))
    return largest_first(pool)


def rating(text: str, declared: Pool) -> Rating:
    """A trait, in which a lone small d that matches a declared species die is that die."""
    TRAIT_DICE.check(len(loose(text)))
    terms = _terms(text)
    unclaimed = list(declared)
    own: Pool = ()
    carried: Pool = ()
    for term in terms:
        dice = _dice(term)
        if term.startswith("d") and dice[0] in unclaimed:
            unclaimed.remove(dice[0])
            carried += dice
        elif term.startswith("d") and any("D" in other for other in terms):
            had = f"only {Rating(species=declared)}" if declared else "none"
            raise RuleError(
                f"In '{' + '.join(terms)}' the small {term} reads as a species die, but this "
                f"persona has {had}. Declare it (species {term}), or write {term.upper()}."
            )
        else:
            own += dice
    return Rating(own, carried)


def parse(text: str) -> Typed:
    limits.POOL_TEXT.check(len(text))
    body, _, note = text.partition("#")
    terms = _terms(body)
    if not terms:
        raise RuleError("That pool is empty. Give traits and dice, such as agility+duel+D6.")
    numbered = [term for term in terms if any(map(str.isdigit, term))]
    named = tuple(term for term in terms if not any(map(str.isdigit, term)))
    return Typed(named, loose("+".join(numbered)), names.tidy(note))


def _terms(text: str) -> list[str]:
    plain = _SPACED_COUNT.sub(r"\1\2", names.plain_within(text, limits.POOL_TEXT)).rstrip(".")
    return [] if plain.lower() in _NOTHING else list(filter(None, _JOINT.split(plain)))


def _dice(term: str) -> Pool:
    if not (match := _DICE.fullmatch(term)):
        raise RuleError(f"'{term[:40]}' is not a die. Write dice such as D8, or 3D6 + D10.")
    count, sides = int(match[1] or 1), int(match[3])
    if count < 1 or sides < 2:
        raise RuleError(f"'{term}' rolls nothing. It takes at least one die of two sides.")
    limits.DICE.check(count)
    limits.SIDES.check(sides)
    return (sides,) * count

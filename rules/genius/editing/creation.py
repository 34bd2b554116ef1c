"""A sheet against the rules of creation, leaving out what experience has bought."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rules import names
from rules.game import Verdict
from rules.genius import merits
from rules.genius.editing import prices, typed_groups
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import ATTRIBUTES, FAVORS, SKILLS, Axiom, Category

ATTRIBUTE_DOTS = (5, 4, 3)
SKILL_DOTS = (11, 7, 4)
SPECIALTIES = 3
MERIT_DOTS = 7
AXIOM_DOTS = 3
FAVORED = 3
OBLIGATION = 7
HIGHEST = 5
"""No trait starts higher, and this dot costs two."""


class Allowance(NamedTuple):
    spent: int
    most: int

    @property
    def left(self) -> int:
        return self.most - self.spent

    @property
    def figure(self) -> str:
        return str(self.left) if self.left >= 0 else f"{-self.left} too many"

    def __str__(self) -> str:
        if self.left < 0:
            return f"{-self.left} over the {self.most} allowed"
        return f"{self.left} of {self.most} left to spend"


class Creation:
    def __init__(self, genius: Genius) -> None:
        self.sheet = sheet = genius.sheet
        self._bought = bought = genius.advancement.bought
        self._ratings = {
            trait: max(0, dots - bought.get(trait, 0)) for trait, dots in sheet.ratings.items()
        }
        self._is_genius = bool(self._ratings["inspiration"])

    @property
    def attributes(self) -> dict[Category, Allowance]:
        """A genius has one more Mental dot, which costs no extra as an Attribute's fifth."""
        spent = {
            kind: sum(max(0, _cost(dots) - 1) for dots in self._dots(ATTRIBUTES[kind]))
            for kind in Category
        }
        if not self._is_genius:
            return _shared_out(spent, ATTRIBUTE_DOTS)
        readings = [spent]
        if HIGHEST in self._dots(ATTRIBUTES[Category.MENTAL]):
            readings.append(spent | {Category.MENTAL: spent[Category.MENTAL] - 1})
        options = (_shared_out(one, ATTRIBUTE_DOTS, more_mental=1) for one in readings)
        return min(options, key=lambda option: sum(abs(one.left) for one in option.values()))

    @property
    def skills(self) -> dict[Category, Allowance]:
        spent = {kind: sum(map(_cost, self._dots(SKILLS[kind]))) for kind in Category}
        return _shared_out(spent, SKILL_DOTS)

    @property
    def specialties(self) -> Allowance:
        had = sum(map(len, self.sheet.specialties.values()))
        return Allowance(self._unbought(prices.SPECIALTIES, had), SPECIALTIES)

    @property
    def merits(self) -> Allowance:
        had, groups = self.sheet.merits, self.sheet.beholden
        own = sum(_cost(self._unbought(prices.merit_trait(name), had[name])) for name in had)
        beholden = self._unbought(prices.BEHOLDEN, sum(typed_groups.ratings(groups)))
        fifths = prices.fifth_dots(self.sheet) - prices.fifth_dots_bought(self.sheet, self._bought)
        return Allowance(own + beholden + max(0, fifths), MERIT_DOTS)

    @property
    def axioms(self) -> Allowance:
        return Allowance(sum(self._dots(Axiom)), AXIOM_DOTS if self._is_genius else 0)

    def verdict(self) -> Verdict:
        single = {"Specialties": self.specialties, "Axioms": self.axioms, "Merits": self.merits}
        split = {"Attributes": self.attributes, "Skills": self.skills}
        budget = {
            what: ", ".join(f"{kind.title()} {one.figure}" for kind, one in shares.items())
            for what, shares in split.items()
        }
        budget |= {what: one.figure for what, one in single.items()}
        every = {
            f"{kind.title()} {what}": one
            for what, shares in split.items()
            for kind, one in shares.items()
        }
        faults = [f"{what}: {one}." for what, one in (every | single).items() if one.left]
        faults += self._other_faults()
        return Verdict(budget, faults, list(self._remarks()))

    def _other_faults(self) -> Iterator[str]:
        sheet = self.sheet
        for trait, dots in self._ratings.items():
            if dots > HIGHEST and trait not in {"inspiration", "obligation"}:
                yield f"{names.title(trait)} starts at {HIGHEST} at most, not {dots}."
        for name, dots in sheet.merits.items():
            if objection := merits.misrated(name, dots):
                yield objection
            yield from merits.unmet(name, sheet.ratings)
        wanted = ("virtue", "vice", "catalyst") if self._is_genius else ("virtue", "vice")
        if missing := [name.title() for name in wanted if not getattr(sheet, name)]:
            yield f"Choose a {names.listing(missing, 'and a')}."
        if self._is_genius:
            yield from self._axiom_faults()

    def _axiom_faults(self) -> Iterator[str]:
        sheet = self.sheet
        # A short list may leave out the catalyst's Axiom, but a full one has to include it.
        favored = sheet.favored_axioms if len(sheet.favored) < FAVORED else set(sheet.favored)
        if len(favored) != FAVORED:
            yield f"A genius has {FAVORED} favored Axioms, not {len(favored)}."
        for calling in (sheet.catalyst, sheet.foundation):
            if calling in FAVORS and favored.isdisjoint(FAVORS[calling]):
                yield f"Favor {_either(FAVORS[calling])}, for {calling}."
        for axiom in (axiom for axiom in sheet.axioms if axiom not in sheet.favored_axioms):
            if self._ratings[axiom]:
                yield f"{axiom.title()} is not favored, and the first dots go in favored Axioms."
            if sheet.axioms[axiom] > sheet.inspiration:
                yield f"{axiom.title()} is not favored, so it cannot pass Inspiration."

    def _remarks(self) -> Iterator[str]:
        sheet, ratings = self.sheet, self._ratings
        if not self._is_genius:
            yield "With no Inspiration, they are checked as a mortal."
        if ratings["inspiration"] > 1:
            yield f"Inspiration starts at 1, and this is {ratings['inspiration']}."
        if ratings["obligation"] != OBLIGATION:
            yield f"Obligation starts at {OBLIGATION}, and this is {ratings['obligation']}."
        if "beholden" in sheet.merits:
            yield f"Beholden listed as a Merit do no work. {typed_groups.USAGE}"
        for wonder in (one for one in sheet.wonders if not one.maker):
            if any(sheet.axioms.get(axiom, 0) < level for axiom, level in wonder.needs.items()):
                yield f"{wonder.name} takes {wonder.axioms} to build, which this sheet lacks."

    def _dots(self, traits: Iterable[str]) -> list[int]:
        return [self._ratings.get(trait, 0) for trait in traits]

    def _unbought(self, trait: str, dots: int) -> int:
        return max(0, dots - self._bought.get(trait, 0))


def check(genius: Genius) -> Verdict:
    return Creation(genius).verdict()


def favored_advice(sheet: Sheet) -> str:
    """Which three to pick, such as "Epikrato; Automata or Exelixi; any 1 more"."""
    fixed = [_either(FAVORS[one]) for one in (sheet.catalyst, sheet.foundation) if one in FAVORS]
    return "; ".join([*fixed, f"any {FAVORED - len(fixed)} more" if fixed else f"any {FAVORED}"])


def _either(axioms: Iterable[Axiom]) -> str:
    return names.listing(axiom.title() for axiom in axioms)


def _cost(dots: int) -> int:
    return dots + 1 if dots >= HIGHEST else dots


def _shared_out(
    spent: Mapping[Category, int], shares: tuple[int, ...], more_mental: int = 0
) -> dict[Category, Allowance]:
    """The shares go in any order, so the largest is taken to be where most has been spent."""
    extra = dict.fromkeys(Category, 0) | {Category.MENTAL: more_mental}
    order = sorted(Category, key=lambda kind: -max(0, spent[kind] - extra[kind]))
    return {
        kind: Allowance(spent[kind], shares[order.index(kind)] + extra[kind]) for kind in Category
    }

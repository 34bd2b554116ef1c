"""The names of the traits, and what kind each one is."""

from enum import StrEnum
from itertools import islice
from typing import Literal

from rules import names


class Kind(StrEnum):
    """What a character is. It decides how wonders take to them, and what analysis finds."""

    GENIUS = "genius"
    MORTAL = "mortal"
    BEHOLDEN = "beholden"
    AUTOMATON = "automaton"
    MANE = "mane"
    CLOCKSTOPPER = "clockstopper"
    CREATURE = "creature"

    @property
    def has_mania(self) -> bool:
        return self in {Kind.GENIUS, Kind.MANE, Kind.AUTOMATON}

    @property
    def is_human(self) -> bool:
        """Whether their Speed always comes from their traits, and Inspiration makes a genius."""
        return self in {Kind.GENIUS, Kind.MORTAL, Kind.BEHOLDEN}


class Category(StrEnum):
    MENTAL = "mental"
    PHYSICAL = "physical"
    SOCIAL = "social"


class Attribute(StrEnum):
    INTELLIGENCE = "intelligence"
    WITS = "wits"
    RESOLVE = "resolve"
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    STAMINA = "stamina"
    PRESENCE = "presence"
    MANIPULATION = "manipulation"
    COMPOSURE = "composure"


class Skill(StrEnum):
    ACADEMICS = "academics"
    COMPUTER = "computer"
    CRAFTS = "crafts"
    INVESTIGATION = "investigation"
    MEDICINE = "medicine"
    OCCULT = "occult"
    POLITICS = "politics"
    SCIENCE = "science"
    ATHLETICS = "athletics"
    BRAWL = "brawl"
    DRIVE = "drive"
    FIREARMS = "firearms"
    LARCENY = "larceny"
    STEALTH = "stealth"
    SURVIVAL = "survival"
    WEAPONRY = "weaponry"
    ANIMAL_KEN = "animal ken"
    EMPATHY = "empathy"
    EXPRESSION = "expression"
    INTIMIDATION = "intimidation"
    PERSUASION = "persuasion"
    SOCIALIZE = "socialize"
    STREETWISE = "streetwise"
    SUBTERFUGE = "subterfuge"


class Axiom(StrEnum):
    APOKALYPSI = "apokalypsi"
    AUTOMATA = "automata"
    EPIKRATO = "epikrato"
    EXELIXI = "exelixi"
    KATASTROFI = "katastrofi"
    METAPTROPI = "metaptropi"
    PROSTASIA = "prostasia"
    SKAFOI = "skafoi"


AxiomName = Literal[
    "apokalypsi",
    "automata",
    "epikrato",
    "exelixi",
    "katastrofi",
    "metaptropi",
    "prostasia",
    "skafoi",
]

# Attribute and Skill list their Mental members first, then Physical, then Social.
ATTRIBUTES = {kind: tuple(islice(Attribute, 3 * i, 3 * i + 3)) for i, kind in enumerate(Category)}
SKILLS = {kind: tuple(islice(Skill, 8 * i, 8 * i + 8)) for i, kind in enumerate(Category)}
CATEGORY: dict[str, Category] = {
    trait: kind for kind in Category for trait in (*ATTRIBUTES[kind], *SKILLS[kind])
}

ABBREVIATIONS: dict[str, str] = {attribute[:3]: attribute for attribute in Attribute} | {
    "driving": Skill.DRIVE,
    "intimidate": Skill.INTIMIDATION,
    "investigate": Skill.INVESTIGATION,
    "manipulate": Attribute.MANIPULATION,
    "persuade": Skill.PERSUASION,
    "socialise": Skill.SOCIALIZE,
}
"""Words that mean a trait whatever else starts that way, such as int, wit and res."""

LABORATORY = "laboratory equipment"

CATALYSTS = ("Grimm", "Hoffnung", "Klagen", "Neid", "Staunen")
FOUNDATIONS = ("Artificers", "Directors", "Navigators", "Progenitors", "Scholastics")
BARAMINS = ("Atomists", "Etherites", "Mechanists", "Oracles", "Phenomenologists")
FAVORS = {
    "Grimm": (Axiom.KATASTROFI,),
    "Hoffnung": (Axiom.METAPTROPI,),
    "Klagen": (Axiom.EXELIXI,),
    "Neid": (Axiom.EPIKRATO,),
    "Staunen": (Axiom.APOKALYPSI,),
    # The sources differ on the Artificers' second Axiom, so both are accepted.
    "Artificers": (Axiom.AUTOMATA, Axiom.PROSTASIA, Axiom.KATASTROFI),
    "Directors": (Axiom.AUTOMATA, Axiom.EPIKRATO),
    "Navigators": (Axiom.KATASTROFI, Axiom.SKAFOI),
    "Progenitors": (Axiom.AUTOMATA, Axiom.EXELIXI),
    "Scholastics": (Axiom.APOKALYPSI, Axiom.METAPTROPI),
    "Atomists": (Axiom.AUTOMATA, Axiom.APOKALYPSI),
    "Etherites": (Axiom.KATASTROFI, Axiom.SKAFOI),
    "Mechanists": (Axiom.AUTOMATA, Axiom.PROSTASIA),
    "Oracles": (Axiom.EXELIXI, Axiom.METAPTROPI),
    "Phenomenologists": (Axiom.APOKALYPSI, Axiom.EPIKRATO),
}
"""A catalyst favors its Axiom, and a foundation or baramin one of its own."""
VIRTUES = ("Charity", "Faith", "Fortitude", "Hope", "Justice", "Prudence", "Temperance")
VICES = ("Envy", "Gluttony", "Greed", "Lust", "Pride", "Sloth", "Wrath")
CHOICES = {
    "catalyst": CATALYSTS,
    "foundation": (*FOUNDATIONS, *BARAMINS, "Rogue"),
    "virtue": VIRTUES,
    "vice": VICES,
}
"""The book's names for each of these fields. A sheet may have any other."""


def usual_spelling(field: str, typed: str) -> str | None:
    """The book's name that was typed, in any case and in the singular or plural."""
    spellings = names.squash(typed), names.squash(typed) + "s"
    return next((name for name in CHOICES[field] if names.squash(name) in spellings), None)

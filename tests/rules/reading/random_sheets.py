"""Writes random characters in the ways that people lay out their sheets."""

import textwrap
from dataclasses import dataclass, field

from rules.genius.traits import ATTRIBUTES, CHOICES, SKILLS, Axiom, Category

NAMES = ["Odile Varga", "Tam Orrery", "Dr. Ines Kolb", "Rufus", "Zoë O’Hara", "Li Wei-Chen"]
MERITS = ["Resources", "Fame", "Fast Reflexes", "Iron Stamina", "Mentor", "Dumpster Diver", "Lair"]
SPECIALTIES = ["Botany", "Old Radios", "Vans", "haggling", "First Aid", "Night Work"]
ASIDES = ["see below", "she did go to college, after all", "raised with XP", "was 1", "+1 from lab"]
OTHER_LABELS = [
    *("Player: Jo", "Faction: None", "Age: 34", "Hometown: Leeds", "Eye Color: Grey"),
    *("Shoe Size: 9", "Theme Song: Help", "Height: 5'9\""),
]
PROSE = [
    "She owes 3 favors to the wrong people.",
    "A man of science, 40 years old, he can drive 5 miles on a pint.",
    "Her rival has Brawl 4 and Firearms 3.",
    "I will buy Occult 2 next, or maybe Stealth 3.",
    "Goal: Politics 5",
    "Quick off the mark. Pre: Dex 5",
    "Prerequisites: Strength 5, Stamina 5",
    "Requires Wits 5, Larceny 5",
    "Dexterity + Firearms 7",
    "Last edited Friday, March 3, 2017",
]
RATINGS = {
    "digits": str,
    "bracketed": "({})".format,
    "out of five": "{}/5".format,
    "in words": lambda dots: f"({dots} dot{'s' * (dots != 1)})",
    "dots": lambda dots: "●" * dots,
    "small dots": lambda dots: "•" * dots,
    "track": lambda dots: "●" * dots + "○" * (5 - dots),
    "stars": lambda dots: "*" * dots,
}
LAYOUTS = ["commas", "commas", "lines", "lines", "bullets", "run-on", "columns", "cells", "table"]
HEADINGS = ["{}", "{}:", "**{}**", "[b]{}:[/b]", "== {} =="]
PENALTIES = ["", "", " ({})", " ({} unskilled)", " {}"]


@dataclass
class Written:
    text: str = ""
    traits: dict = field(default_factory=dict)
    """What is true of the character, such as {("skills", "brawl"): 2}."""


class Writer:
    """One person's habits, which mostly hold for the whole sheet."""

    def __init__(self, chance):
        self.chance = chance
        self.written = Written()
        self.rating = RATINGS[chance.choice(["digits", "digits", *RATINGS])]
        self.rating_first = chance.random() < 0.2
        self.layout = chance.choice(LAYOUTS)
        self.between = " " if self.rating_first else chance.choice([" ", " ", ": ", " - "])
        self.heading = chance.choice(HEADINGS)
        self.penalty = chance.choice(PENALTIES)
        self.lists_blanks = chance.random() < 0.3
        self.abbreviates = chance.random() < 0.2
        self.case = chance.choice([str.title] * 4 + [str.upper, str.lower])
        self.width = chance.choice([None, None, None, 40, 72])

    def sheet(self):
        chance = self.chance
        blocks = [self.header(), self.attributes(), self.skills(), self.axioms(), self.merits()]
        for _ in range(chance.randint(0, 3)):
            blocks.insert(chance.randint(1, len(blocks)), [chance.choice(PROSE)])
        gap = chance.choice(["\n", "\n\n", "\n\n", "\n\u2003\n"])
        self.written.text = gap.join("\n".join(block) for block in blocks)
        return self.written

    def header(self):
        chance, traits = self.chance, self.written.traits
        traits["name",] = chance.choice(NAMES)
        labels = chance.sample(OTHER_LABELS, chance.randint(0, 3))
        for label, choices in CHOICES.items():
            traits[label,] = chance.choice(choices)
            remark = chance.choice([""] * 5 + [" (stubborn)"])
            labels.append(f"{label.title()}: {traits[label,]}{remark}")
        chance.shuffle(labels)
        between = chance.choice([" ", ", ", "    ", " | "])
        rows = in_rows([f"Name: {traits['name',]}", *labels], chance.choice([1, 1, 2, 3]))
        return [between.join(row) for row in rows]

    def attributes(self):
        lines = [self.heading.format("Attributes")]
        for category in Category:
            entries = [
                self.entry("attributes", one, self.chance.randint(1, 5), short=self.abbreviates)
                for one in ATTRIBUTES[category]
            ]
            lines += self.section(category.title() if self.penalty else "", entries)
        return lines

    def skills(self):
        lines = [self.heading.format("Skills")]
        for category in Category:
            rated = self.chance.sample(SKILLS[category], self.chance.randint(2, 5))
            entries = [
                self.skill(one, self.chance.randint(1, 5) if one in rated else 0)
                for one in SKILLS[category]
                if one in rated or self.lists_blanks
            ]
            penalty = self.penalty.format(-3 if category is Category.MENTAL else -1)
            lines += self.section(category.title() + penalty, entries)
        return lines

    def skill(self, skill, dots):
        detail = ""
        if dots and self.chance.random() < 0.15:
            detail = self.chance.choice(SPECIALTIES)
            self.written.traits["specialties", skill] = (detail,)
        elif dots and self.chance.random() < 0.05:
            detail = self.chance.choice(ASIDES)
        return self.entry("skills", skill, dots, detail=detail)

    def axioms(self):
        entries = []
        for axiom in self.chance.sample(list(Axiom), 3):
            name, rating = self.entry("axioms", axiom, self.chance.randint(1, 3))
            if "*" not in rating and self.chance.random() < 0.2:
                self.written.traits["favored", axiom] = True
                mark = self.chance.choice("*★")
                name, rating = (name + mark, rating) if self.rating_first else (name, rating + mark)
            entries.append((name, rating))
        return self.section("Axioms", entries)

    def merits(self):
        chosen = self.chance.sample(MERITS, 3)
        entries = [self.entry("merits", one.lower(), self.chance.randint(1, 3)) for one in chosen]
        return self.section("Merits", entries)

    def entry(self, kind, trait, dots, *, detail="", short=False):
        """Return the name and the rating as they are written."""
        if dots:
            self.written.traits[kind, trait] = dots
        name = self.case(trait[:3] if short else trait)
        rating = self.rating(dots) if dots or self.rating is RATINGS["track"] else ""
        if detail and (self.rating_first or self.chance.random() < 0.3):
            return f"{name} ({detail})", rating
        return name, f"{rating} ({detail})" if detail else rating

    def section(self, title, entries):
        chance = self.chance
        layout = self.layout if chance.random() < 0.85 else chance.choice(LAYOUTS)
        heading = [self.heading.format(title)] if title else []
        pairs = [entry[::-1] if self.rating_first else entry for entry in entries]
        joined = [self.between.join(pair).strip() for pair in pairs]
        if layout in ("commas", "run-on"):
            between = chance.choice([", ", ", ", "; ", " / "]) if layout == "commas" else " "
            listed = between.join(joined)
            lines = [" ".join([*heading, listed])] if chance.random() < 0.6 else [*heading, listed]
            return [part for line in lines for part in textwrap.wrap(line, self.width or 1000)]
        if layout == "columns":
            rows = ["".join(f"{one:<24}  " for one in row) for row in in_rows(joined, 3)]
        elif layout == "cells":
            rows = ["\t".join(map("\t".join, row)) for row in in_rows(pairs, 3)]
        elif layout == "table":
            rows = [f"| {first} | {second} |" for first, second in pairs]
        else:
            bullet = chance.choice(["- ", "* ", "• "]) if layout == "bullets" else ""
            # Nobody puts a bullet beside a rating that is drawn with the same mark.
            is_same_mark = self.rating_first and bullet[:1] == self.rating(1)
            rows = [("- " if is_same_mark else bullet) + one for one in joined]
        return [*heading, *rows]


def in_rows(items, size):
    return [items[at : at + size] for at in range(0, len(items), size)]

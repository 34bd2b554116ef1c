"""Text that is easy to misread. The files are in `misread/`."""

from pathlib import Path

import pytest

from rules.genius.game import GENIUS
from rules.reading import sheets
from tests.rules.reading.test_never_wrong import traits_read
from tests.rules.reading.test_sheets_in_text import BASE, changes, unread

FOLDER = Path(__file__).parent / "misread"
RIGHT = {
    "asides": "Ines Kolb, drive 1, science 3",
    "bare-specialty": (
        "Rufus Penn, wits 3, crafts 2, medicine 3, crafts Old Radios, medicine toxins"
    ),
    "date-first": "intelligence 3, wits 2, resolve 2",
    "dots-in-words": "Rufus Penn, wits 3, allies (dockers) 2, fame 1, resources 3",
    "em-space": "Ada, intelligence 3, wits 2, crafts 2, science 4",
    "favored-marks": (
        "Odile Varga, katastrofi 2, prostasia 1, "
        "katastrofi favored, prostasia favored, skafoi favored"
    ),
    "heading-as-skill": "Cy, intelligence 3, science 2",
    "label-in-name": "Neid, Directors, Tam Orrery, wits 3",
    "label-in-vice": "Hope, Sloth, Tam Orrery, wits 3",
    "misspelt": "Rufus Penn, wits 3, academics 2, investigation 3",
    "no-name": "intelligence 3, wits 2, resolve 2, computer 3, drive 1",
    "prerequisite": "Rufus Penn, wits 3, strength 2, fast reflexes 2",
    "shifted-digits": "Odile Varga, computer 2, medicine 4, occult 1",
    "shifted-stars": "Odile Varga, brawl 4, computer 2, empathy 1, medicine 3, stealth 1",
    "specialties-run-on": (
        "Ines Kolb, drive 2, persuasion 2, science 3, "
        "drive Vans, persuasion Haggling, science Botany"
    ),
    "spent-willpower": "Rufus Penn, resolve 3, composure 3",
}


def read(name):
    return sheets.read_file((FOLDER / f"{name}.txt").read_bytes(), GENIUS)


def described(key, value):
    shown = "favored" if value is True else " ".join(value) if isinstance(value, tuple) else value
    return " ".join([*key[1:], str(shown)])


@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.iterdir()))
def test_each_file_gives_these_traits_and_no_others(name):
    found = traits_read(read(name))
    assert ", ".join(described(*trait) for trait in found.items()) == RIGHT[name]


def test_spent_willpower_is_taken_from_the_total():
    reading = read("spent-willpower")
    assert (reading.sheet.willpower, reading.stated) == (4, [("Willpower", 6)])


def test_a_misspelt_trait_is_offered_as_a_guess_and_yields_to_the_real_one():
    first, second = read("misspelt").guesses
    assert "Academics. Did you mean" in first
    assert "Investigation. Did you mean" in second
    assert changes("Sceince 4\nScience 2") == "Science 2"


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Katastrofi 2★ · Skafoi 1", "Katastrofi 2; Skafoi 1; Favored: Katastrofi yes"),
        ("Automata 1, *Skafoi 2", "Automata 1; Skafoi 2; Favored: Skafoi yes"),
        ("Skafoi* 2", "Skafoi 2; Favored: Skafoi yes"),
        ("Favored Axioms: Skafoi*", "Favored: Skafoi yes"),
        ("Skafoi ★★", "Skafoi 2"),
        ("Science 3*", "Science 3"),
        ("Danger Sense • Resources 2", "Merits: Danger Sense 2; Merits: Resources 2"),
        ("2 Crafts Medicine 3 Occult", "Crafts 2; Occult 3"),
        ("2\nScience\n3\nBrawl", "Brawl 3; Science 2"),
        ("Computer 2 Medicine\n4 Science", "Computer 2; Medicine 4"),
        ("Mental: Academics 3\nComputer 4 Crafts", "Academics 3; Computer 4"),
        ("Merits\n1 Fame, 2 Dumpster\nDiver", "Merits: Fame 1"),
        (
            "Crafts (Old\tRadios),Brawl,Drive\n3,2,1",
            "Brawl 2; Crafts 3; Drive 1; Specialty: Crafts (Old Radios) yes",
        ),
        ("XP: 5/35", "Experience 5"),
        ("|mentalskills=Computer 2", "Computer 2"),
        ("Vice: Sloth Hometown: Leeds", "Vice Sloth"),
        ("Concept: Tall surgeon, Theme Song: Help", "Concept Tall surgeon"),
        (
            "Laboratory (Size 1, Equipment 2)",
            "Merits: Laboratory Equipment 2; Merits: Laboratory Size 1",
        ),
        ("Fast Reflexes 2 (needs Dex 3)", "Merits: Fast Reflexes 2"),
        *((f"{space}\nScience{space}2", "Science 2") for space in "\u2003\u2009\u202f\u3000"),
    ],
)
def test_lines_that_are_read(text, right):
    assert changes(text) == right


@pytest.mark.parametrize(
    "text",
    [
        "3 Computer 2 Medicine 4",
        "Mental 7 Computer 2 Medicine 4 Science",
        "Computer Science 3",
        "Requires Stamina 3, Brawl 2",
        "Rival: Bob, Brawl 4",
        "Concept: Tall surgeon Theme Song: Help",
        "Skafoi*",
        "Vice: Sloth Faction None",
        "XP 35, 30 spent",
        "Danger Sense (1 of them)",
    ],
)
def test_lines_in_doubt_are_listed_and_not_read(text):
    assert changes(text) == ""
    assert text.split()[-1] in " ".join(unread(BASE + text))


def test_what_is_read_is_not_also_listed_as_unread():
    text = BASE + "Virtue: Faith (stubborn)"
    assert sheets.read(text, GENIUS).sheet.virtue == "Faith"
    assert unread(text) == ["Note on Virtue: stubborn"]

"""Every file in `sheets/` is the character in `expected.yaml`, in another shape."""

import json
from pathlib import Path

import pytest

from rules.errors import RuleError
from rules.genius.game import GENIUS
from rules.micronauts.game import MICRONAUTS
from rules.reading import imports, sheets
from tests.examples import SHEETS, read_sheet

SAMPLES = Path(__file__).parent / "sheets"
RELEASED = Path(__file__).parents[2] / "released"
NAME, ILSE = read_sheet((SAMPLES / "expected.yaml").read_bytes())
KESSA = read_sheet((SHEETS / "kessa.yaml").read_bytes(), MICRONAUTS)[1].but(status="")
BASE = "Ada\nWits 3, Dexterity 2\n\n"


def prepared(text, game=GENIUS, onto=None):
    reading = sheets.read(text, game)
    new = game.character(name="?", owner=1, game=game.system, sheet=game.sheet())
    return imports.prepare(reading, onto or new, game, game.house_rules())


def changes(text):
    """What some lines add to a small sheet."""
    before, after = (sheets.read(one, GENIUS).sheet for one in (BASE, BASE + text))
    return "; ".join(f"{one.label} {one.after}" for one in GENIUS.compare(before, after))


def unread(text, game=GENIUS):
    return [passage.text for passage in sheets.read(text, game).unread]


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\n\n"])
def test_every_shape_gives_the_same_character(sample, ending):
    text = sample.read_text("utf-8-sig").replace("\n", ending)
    reading = sheets.read(text, GENIUS)
    assert (reading.name, reading.sheet.but(concept="")) == (NAME, ILSE)
    assert reading.is_exact == (sample.name == "expected.yaml")
    assert prepared(text).mismatches == []


@pytest.mark.parametrize(
    "prose",
    [
        "Owes 3 favors",
        "A man of science, 40 years old",
        "Science, 4 years of it",
        "She loves art, science, 3 cats and the occult",
        "Can drive 5 miles",
        "Drive 5 miles north",
        "Strength 4, they say, is what the job needs.",
        "I wanted Stamina 4, Resolve 3, and more.",
        "Her rival has Brawl 4.",
        "Goal: Science 5",
        "Rival: Brawl 4, Drive 2",
        "Dexterity + Firearms 5",
        "Firearms -1",
        "Strength +1",
        "Strength 30",
        "Science 2.5",
        "Medicine 3rd class",
        "She is a giant",
        "She was sent to study\nScience 3.",
        "Background: 3 allies died",
        "Ray gun (Katastrofi 3, Size 2)",
    ],
)
def test_prose_gives_no_rating_and_is_kept(prose):
    assert changes(prose) == ""
    assert prepared(BASE + prose).character.sheet.notes.split() == prose.split()


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Merits: Allies (NYPD) 2", "Merits: Allies (NYPD) 2"),
        ("Allies 2 (NYPD)", "Merits: Allies (NYPD) 2"),
        ("Merits: Status: Peerage 1", "Merits: Status (Peerage) 1"),
        ("Merits\nDumpster Diver ••\nGiant", "Merits: Dumpster Diver 2; Merits: Giant 4"),
        ("Merits: Assembly\nLine 2", "Merits: Assembly Line 2"),
        ("Merits: Fame 1\nSiblings: 3", "Merits: Fame 1"),
        ("Merits: Fame 1,\nTechnomancer 2", "Merits: Fame 1; Merits: Technomancer 2"),
        ("Merits: Beholden 3", "Beholden: Beholden Number 3"),
        ("Merits\nBeholden •••\nLair 1", "Merits: Lair 1; Beholden: Beholden Number 3"),
        (
            "Merits: Beholden (Number 3, Prowess 2), Lair 1",
            "Merits: Lair 1; Beholden: Beholden Number 3, Prowess 2",
        ),
        ("Beholden (Prowess) 2, Beholden (Number) 3", "Beholden: Beholden Number 3, Prowess 2"),
        ("Beholden: Number 3, Ability 1", "Beholden: Beholden Number 3, Ability 1"),
        ("Beholden: The Interns (Number 2)", "Beholden: The Interns Number 2"),
        ("Derangements\n- Paranoia\nSize 4", "Size 4; Derangements: Paranoia yes"),
        ("Favored Axioms: Skafoi, Automata", "Favored: Skafoi yes; Favored: Automata yes"),
        ("Skafoi 2 (favored)", "Skafoi 2; Favored: Skafoi yes"),
        ("Concept: Tall, dark surgeon", "Concept Tall, dark surgeon"),
        ("Concept: Social climber, Science 2", "Concept Social climber; Science 2"),
        ("Concept: A man with no name • Size: 4", "Concept A man with no name; Size 4"),
        ("Armor: 1/2 (vest), XP: 7", "Experience 7; Armor 1/2"),
        ("Science ２ （Optics）", "Science 2; Specialty: Science (Optics) yes"),
        ('Brawl;1;Drive;2\n"a\tb";;;', "Brawl 1; Drive 2"),
        ("Merits: Fighting Style: Boxing 2", "Merits: Fighting Style (Boxing) 2"),
        ("Equipment: Gun (2L), Rope\nInspiration: 2", "Inspiration 2"),
        ("Wonders\nRay gun\n\nAxioms: Skafoi 1", "Skafoi 1"),
        ("Virtue\nHope\nScience\n2", "Virtue Hope; Science 2"),
        ("Her henchman\nWits 1, Dexterity 4, Brawl 3", ""),
        ("Beholden 2. Owes 3 favors.", "Beholden: Beholden Number 2"),
        (
            "Skill\tDots\tSpecialty\t\nBrawl\t1\t\t\nSkafoi\t1\tFame\t2",
            "Brawl 1; Skafoi 1; Merits: Fame 2",
        ),
        ("Str. 3 Sta. 2", "Strength 3; Stamina 2"),
        ("Science\t●\t●\t●\t○\t○", "Science 3"),
        ("Obligation ●●●●●.●", "Obligation 6"),
        ("Science 3 ●●●○○", "Science 3"),
        (
            "Science 2 (Code)\nName: Bo\nBrawl 1",
            "Brawl 1; Science 2; Specialty: Science (Code) yes",
        ),
        ("Name: Ada\nOccult 1\nName: Henchman\nBrawl 4", "Occult 1"),
        ("Willpower 5, Health 9, Mania 12/2", ""),
        ("Willpower 1/2, Mania: 4/10", "Mania 4; Willpower 1"),
    ],
)
def test_lines_as_people_write_them(text, read):
    assert changes(text) == read


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Wits 4", "already given as 3"),
        ("Strength 30", "at most 10"),
        ("Resources", "no rating"),
        ("Science\t1\t2\t3", "more than one rating"),
        ("Health [X][/][ ][ ]", "marked boxes"),
    ],
)
def test_what_cannot_be_taken_says_why(text, why):
    [passage] = sheets.read(BASE + text, GENIUS).unread
    assert why in passage.why


def test_derived_traits_are_compared_and_never_stored():
    made = prepared(BASE + "Health: 9, Defense 2, Willpower 5, Mania/per Turn: 10/3")
    assert made.mismatches == [("Health", 9, 6), ("Willpower", 5, 2), ("Mania a turn", 3, 1)]
    assert made.character.sheet.willpower == 2


def test_notes_that_are_full_say_what_is_left_out():
    made = prepared(BASE + "".join(f"and so on for line {n} of her story\n" for n in range(200)))
    assert len(made.noted) == len(made.character.sheet.notes.splitlines())
    assert len(made.noted) + len(made.left_out) == 200 > len(made.noted)


def test_unknown_keys_in_a_file_are_set_aside():
    text = (
        "name: Ada\nmania: 3\nremarks: Likes tea\nskills:\n  science: 2\n  lockpicking: 1\n"
        "beholden:\n- {name: Interns, number: 1, strength: 4}"
    )
    sheet = sheets.read(text, GENIUS).sheet
    assert (sheet.mania, sheet.skills, sheet.attributes["strength"]) == (3, {"science": 2}, 1)
    assert unread(text) == ["remarks: Likes tea", "lockpicking: 1", "strength: 4"]
    assert unread("name: Ada\nvice: Envy\nvoice: low\nside: Lemuria") == [
        "voice: low",
        "side: Lemuria",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Name: Bo Li, Wits 3",
        "Name: Bo Li\n  Wits 3",
        "Character sheet for Bo Li\nWits 3",
        "🧪 BO LI - mad baker\nWits 3",
    ],
)
def test_where_the_name_is_found(text):
    reading = sheets.read(text, GENIUS)
    assert (reading.name, reading.sheet.attributes["wits"]) == ("Bo Li", 3)


def test_json_may_escape_an_emoji():
    assert sheets.read(json.dumps({"name": "Rat 🐀 \\ud83d"}), GENIUS).name == "Rat 🐀 \\ud83d"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "Int 4, Wits 3"),
        (b"Dear diary, I owe 3 favors.", "finds no traits"),
        (b"name: A\natributes:\n  wits: 3", "Line 2: 'atributes' is not a key here. Did you mean"),
        (b"Name: A\nWits: 3\nMedcine: 2", "Line 3: 'Medcine' is not a key here"),
        (b"name: A\nattributes:\n  witz: 3", "Line 3: 'witz'"),
        (b"name: A\nattributes:\n  wits: 30", "Line 3: Wits can be at most 10"),
        (b"name: A\nattributes:\n  wits: 3\n\tresolve: 2", "Line 4: there is a tab"),
        (b"name: A\nobligation: 30\nremarks: x", "Line 2: Obligation can be at most 10"),
        (b'{"name": "A", "size": }}', "not valid YAML"),
        (b"%PDF-1.7\n%\xe2\xe3", "does not read PDFs"),
        (b"Wits 3 " * 20_000, "100,000 characters"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_refusals(data, cause):
    with pytest.raises(RuleError, match=cause):
        sheets.read_file(data, GENIUS)


@pytest.mark.parametrize(
    "text",
    [
        """[b]Kessa Vorn[/b]
Species: d8, Grit 3
Str D8 + d8, Precision D6, Duel D12, D6, Blast D6
Agility D10+d8 Fly D4 Pilot D6 Weapon D10 (melee)
Endurance D8 D6 d8. Armor D6 (d8). Technical D8
She once rolled a D20 for fate, 3 times.
Fate: D6 / Calling: D8""",
        """Name,Species,Grit,Strength,Precision,Duel,Blast,Agility
Kessa Vorn,d8,3,D8 + d8,D6,D12 + D6,D6,D10 + d8
Fly,Pilot,Weapon,Endurance,Armour,Technical,Fate,Calling
D4,D6,D10,D8 + D6 + d8,D6 + d8,D8,D6,D8""",
        """# Kessa Vorn
| Trait | Dice | Trait | Dice |
|---|---|---|---|
| Strength | D8 + d8 | Precision | D6 |
| Duel | 1D12 + 1D6 | Blast | D6 |
| Agility | D10 + d8 | Fly | D4 |
| Pilot | D6 | Weapon | D10 |
| Endurance | D8 + D6 + d8 | Armour | D6 + d8 |
| Technical | D8 | Fate | D6 |
| Calling | D8 | Grit | ●●● |
**Species:** Insectivorid (d8)""",
    ],
    ids=["forum", "rows", "table"],
)
def test_a_persona_is_read_the_same_way(text):
    reading = sheets.read(text, MICRONAUTS)
    assert (reading.name, reading.sheet) == ("Kessa Vorn", KESSA)


def test_a_persona_keeps_other_traits_but_no_misspelt_one():
    reading = sheets.read("Bo\nDuel D8, Stealth D6, Agilty D4, Age 12", MICRONAUTS)
    assert reading.sheet.other_traits == {"stealth": "D6"}
    assert [passage.text for passage in reading.unread] == ["Agilty D4", "Age 12"]


def round_trip(character, game):
    text = "\n".join(sheets.write(character, game, game.house_rules()))
    again = prepared(text, game)
    assert (again.noted, again.mismatches) == ([], []), text
    assert game.compare(character.sheet, again.character.sheet) == (), text
    assert again.character == character


@pytest.mark.parametrize(
    "path", [*SHEETS.iterdir(), *RELEASED.glob("sheet-*")], ids=lambda path: path.name
)
def test_a_stat_block_imports_as_the_same_character(path):
    game = MICRONAUTS if "micronauts" in path.name or "kessa" in path.name else GENIUS
    character = prepared(path.read_text("utf-8"), game).character
    # A stat block is for posting, so it leaves out the private notes.
    round_trip(character.but(sheet=character.sheet.but(notes="")), game)


@pytest.mark.parametrize(
    "word",
    [
        *("Wits 3", "None", "Giant", "Science", "Dr. Vice: Envy", "AK-47", "3", "a, b", "Zoë 🐀"),
        *('The "Rat"', "**x** | [b]y[/b] <br>", "(", "a\\", "Skills", "null", "a&amp;b", "x"),
        *("Hope Springs", "Born of the sea", "Code Name"),
    ],
)
def test_any_name_survives_a_stat_block(word):
    file = {
        "name": word,
        "concept": word,
        "virtue": word,
        "merits": {f"{word} x": 1, f"Allies ({word})": 2},
        "specialties": {"science": [word]},
        "derangements": [word],
        "wonders": [
            {"name": word, "axiom": "skafoi", "rank": 1, "faults": [word]},
            {"name": "Kettle", "axiom": "skafoi", "rank": 1, "variables": "fragile, On tea +1"},
            {"name": "Coat", "axiom": "prostasia", "rank": 1, "armor": "1/2 speed -1"},
        ],
        "armor": "1/2",
        "portrait": "https://example.com/a_b_.png?x=1&y=2",
        "beholden": [{"name": word, "number": 1}],
        "gear": [{"name": word, "weapon": "2L firearms 9again"}],
    }
    round_trip(prepared(json.dumps(file)).character, GENIUS)


def test_weapons_armor_and_wonders_are_read_as_people_list_them():
    text = BASE + (
        "Equipment: heavy pistol (3L), Kevlar vest, Betsy (shotgun), Gun (2L), rope\n"
        "Wonders\n- Raygun (Katastrofi ●●, Skafoi 1, Size 2, 3L firearms)\n"
        "- Cape (Skafoi 2, only at night)\n- Boots (Skafoi 1, Skafoi 2)"
    )
    sheet = sheets.read(text, GENIUS).sheet
    assert [(one.name, one.size, one.worn, *one.arms) for one in sheet.gear] == [
        ("heavy pistol", 1, False, "3L firearms strength 3 30/60/120"),
        ("Kevlar vest", 2, True, "armor 1/2 bulletproof"),
        ("Betsy", 2, False, "4L firearms 9again strength 3 20/40/80 2H"),
    ]
    [raygun] = sheet.wonders
    assert (raygun.needs, raygun.size) == ({"katastrofi": 2, "skafoi": 1}, 2)
    assert (raygun.axiom, raygun.arms) == ("katastrofi", ["3L firearms"])
    assert not sheet.axioms
    assert unread(text) == [
        "Gear: Gun (2L), rope",
        "Cape (Skafoi 2, only at night)",
        "Boots (Skafoi 1, Skafoi 2)",
    ]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Merits: Giant", {"giant": 4}),
        ("Eidetic Memory", {"eidetic memory": 2}),
        ("Merits\n- Gunslinger\n- Quick Draw (Guns)", {"gunslinger": 3, "quick draw (guns)": 1}),
        ("Fame 1, Barfly, Striking Looks", {"barfly": 1, "fame": 1}),
        ("Merits: Common Sense 1", {"common sense": 1}),
        ("Gunslinger, Inspiring", {}),
    ],
)
def test_a_merit_without_dots_is_read_only_if_its_rating_is_fixed(text, read):
    merits = sheets.read(BASE + text, GENIUS).sheet.merits
    assert {name.lower(): dots for name, dots in merits.items()} == read


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Science OOO, Brawl O", "Brawl 1; Science 3"),
        ("Science: ooo Brawl (oo) Drive ooooo", "Brawl 2; Drive 5; Science 3"),
        ("Science OOOoo\nBrawl ooooo\nDrive OOOOO", "Drive 5; Science 3"),
        ("Science,Brawl,Drive\nOOO,O,OO", "Brawl 1; Drive 2; Science 3"),
        ("Merits\nLair OO\nOOO Fame", "Merits: Fame 3; Merits: Lair 2"),
        ("O Brawl\nOO Drive", "Brawl 1; Drive 2"),
        ("o Brawl 2\no\tDrive OO", "Brawl 2; Drive 2"),
        ("Mentor O. Smith\nBrawl O O\nScience OO", "Science 2"),
        ("Concept: Sandra O\nScience OO", "Concept Sandra O; Science 2"),
        ("Concept: OO programmer\nScience OO", "Concept OO programmer; Science 2"),
        # In these the letter may be a zero or an empty dot.
        ("Brawl O", ""),
        ("Science OOOOO", ""),
        ("Science [b]OO[/b]OOO\nBrawl OOOOO\nFame OO", ""),
        ("Science ●●OOO\nBrawl OOOOO\nFame OO\nAllies OO", "Science 2"),
        ("Science XXOOO\nBrawl OOOOO\nFame OO\nAllies OO", ""),
    ],
)
def test_the_letter_o_is_a_dot_where_it_can_be_nothing_else(text, read):
    assert changes(text) == read


@pytest.mark.parametrize(("sample", "delimiter"), [("spreadsheet.csv", ";"), ("cells.tsv", "\t")])
def test_a_grid_with_its_columns_reversed(sample, delimiter):
    rows = (SAMPLES / sample).read_text("utf-8-sig").splitlines()
    width = max(row.count(delimiter) for row in rows)
    padded = (row + delimiter * (width - row.count(delimiter)) for row in rows)
    text = "\n".join(delimiter.join(reversed(row.split(delimiter))) for row in padded)
    reading = sheets.read(text, GENIUS)
    assert (reading.name, reading.sheet) == (NAME, ILSE)


def test_a_blank_name_is_not_taken_from_the_next_cell():
    assert sheets.read("Player\tPat\tName\t\nWits\t3\tBrawl\t2", GENIUS).name == ""

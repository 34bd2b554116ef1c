import pytest

from rules.errors import RuleError
from rules.genius.game import GENIUS
from tests.examples import RULES, vesna


def changes(traits, start=""):
    before = vesna(start)
    return GENIUS.compare(before.sheet, GENIUS.set_traits(before, traits, RULES).sheet)


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        (
            ["Wits 3 → 5"],
            ["wits 5", "Wits=5", "WIT: 5", "wits5", "wits ●●●●●", "wits +2", "wits 5,"],
        ),
        (["Animal Ken 0 → 2"], ["animal ken: 2", "animal_ken 2", "anim 2"]),
        (["Intelligence 4 → 5", "Wits 3 → 1"], ["int 5, wit 1", "int 5 wit 1", "int 5;\nwits −2"]),
        (["Specialty: Medicine (X-rays) no → yes"], ["medicine.X-rays", "med (x-rays)"]),
        (["Specialty: Science (Optics) yes → no"], ["no science.optics"]),
        (
            ["Merits: Strong Back 0 → 1"],
            ["merit strong back 1", "Merit: Strong_Back = 1", "strong-back 1", "Strongback"],
        ),
        (["Merits: Barfly 0 → 1"], ["barfly", "merit barfly", "barfly 1"]),
        (["Merits: Resources 0 → 2"], ["resources 2", "Resources ●●", "merit resources +2"]),
        (["Merits: Allies (NYPD) 0 → 2"], ["merit Allies (NYPD) 2", "Allies 2 (NYPD)"]),
        (["Merits: Beholden Loyalty 0 → 2"], ["merit beholden loyalty 2"]),
        (["Merits: Jack of all Trades 0 → 1"], ["merit Jack of all Trades 1"]),
        (["Wits 3 → 4", "Merits: Fame 0 → 1"], ["fame 1 wits 4", "wits 4 fame 1"]),
        (
            ["Crafts 0 → 3", "Specialty: Crafts (Engines) no → yes"],
            ["Crafts 3 (Engines)", "Crafts (Engines) 3", "craft: ●●● (Engines)"],
        ),
        (["Virtue none → Hope", "Vice none → Spite"], ["virtue hope, Vice: Spite"]),
        (["Concept none → Doctor, struck off"], ['concept "Doctor, struck off"']),
        (["Experience 0 → 4"], ["experience 4", "xp +4"]),
        (["Mania Per Turn default → 5"], ["mania_per_turn 5"]),
        (["Derangements: Tics no → yes"], ["derangement Tics"]),
        (["Expression 0 → 2"], ["exp 2"]),
        (["Notes none → 4 words"], ["notes Owes 3 science favors"]),
        (
            ["Beholden: The Night Shift: Prowess 4 → 5"],
            ["Beholden (Prowess 5)", "beholden night shift prowess +1", "merit beholden prowess 5"],
        ),
        (
            ["Beholden: Interns none → Number 3, Prowess 2, Ability 1"],
            ["Beholden Interns (Number 3, Prowess 2, Ability 1)"],
        ),
        (["Merits: Contacts (police, Press) 0 → 2"], ["merit contacts (police, press) 2"]),
        (["Merits: Laboratory Equipment 2 → 0"], ["merit laboratory equipment 0"]),
        (["Foundation Directors → Navigators"], ["foundation navigator", "Foundation: navigators"]),
        (["Catalyst Neid → Spite"], ["catalyst Spite"]),
        (["Damage: Lethal 0 → 2"], ["lethal 2"]),
        (["Mania 12 → 3"], ["mania 3"]),
        (["Willpower 4 → 6", "Resolve 2 → 4"], ["res 4"]),
        (["Resolve 2 → 4"], ["res 4, willpower 4"]),
        (["Inspiration 3 → 1", "Mania 12 → 10"], ["insp 1"]),
        (["Inspiration 3 → 4"], ["insp 4"]),
    ],
)
def test_typed_traits(expected, spellings):
    for text in spellings:
        assert list(map(str, changes(text))) == expected, text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("strength 30", "Strength can be at most 10, not 30"),
        ("wits 0", "Wits must be at least 1"),
        ("automata 6", "Automata can be at most 5"),
        ("sceince 3", "Did you mean Science?"),
        ("secret lair 1", "type merit secret lair 1"),
        ("resources", "How many dots?"),
        ("resources-2", "ambiguous"),
        ("defense 4", "the lower of Dexterity and Wits"),
        ("health 9", "Size + Stamina"),
        ("merit beholden 3", "Is that 3 their Number, Prowess or Ability?"),
        ("beholden (number 6)", "from 1 to 5"),
        ("beholden (number 2, wits 3)", "cannot read"),
        ("beholden number 2, prowess 1", "belongs to a group"),
        ("concept Doctor, struck off", "go in quotes"),
        ("portrait http://example.com/a.png", "A portrait is"),
        ("portrait https://nowhere", "A portrait is"),
        ("science-3", "Type science 3 for that rating, or science -3"),
        ("catalyst Grimm int 5 wits 4", "Put commas"),
        ("merit strong back 1 int 3", "Put commas"),
        ("medicine.surgery wits 4", "Put commas"),
        ("wits", "cannot read 'wits'"),
        ("wits 2.5", "wits 2"),
        ("wits 2, wit 3", "given twice"),
        ("mania 17", "which is 16"),
        ("lethal 8", "8 wounds do not fit in Health 7"),
        ("no science.lasers", "Try Optics"),
        (f"merit {'x' * 61} 1", "at most 60 characters"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(RuleError) as refusal:
        changes(text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("start", "text", "gain"),
    [
        ("", "wits 4", True),
        ("", "wits 2", False),
        ("", "medicine.surgery", True),
        ("", "lethal 1", False),
        ("lethal 1", "lethal 0", True),
        ("", "derangement Paranoia", False),
        ("derangement Paranoia", "no derangement paranoia", True),
        ("", "mania_per_turn 9", True),
        ("mania_per_turn 1", "mania_per_turn default", True),
    ],
)
def test_what_counts_as_a_gain(start, text, gain):
    assert [change.gain for change in changes(text, start)] == [gain]


def test_every_form_box_reads_back_what_it_wrote():
    odd = 'merit "cat, dog" 2, science ("Ph.D., failed"), derangement "A; b", catalyst "Size 9"'
    genius = vesna(odd + ", merit Drive 2")
    for section in [*GENIUS.edit_form, *(s for form in GENIUS.guide_forms.values() for s in form)]:
        assert section.read(genius, section.write(genius.sheet), RULES) == genius, section.label


def test_a_skill_in_the_box_for_merits_is_no_merit():
    sheet = GENIUS.edit_form[-1].read(vesna(), "Resources 1\nSurvival 2", RULES).sheet
    assert (sheet.merits, sheet.skills["survival"]) == ({"resources": 1}, 2)


@pytest.mark.parametrize("text", ["fault a, " * 201, f"science ({'a,' * 150})," * 2])
def test_an_endless_list_is_refused(text):
    with pytest.raises(RuleError, match="200 entries"):
        vesna(text)


def test_a_merit_typed_again_keeps_its_capitals():
    after = changes("allies (nypd) +1", start="Allies (NYPD) 2")
    assert list(map(str, after)) == ["Merits: Allies (NYPD) 2 → 3"]

"""Pools as people really type them: each is rolled as it was meant, or its readings are offered."""

import random

import pytest

from rules.errors import AmbiguousError, RuleError
from rules.genius.acting import rolls
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import notation
from rules.genius.dice.pools import Pool
from rules.genius.macros import Macros
from rules.genius.sheet.items import Gear
from tests.dice import ScriptedDice, hits
from tests.examples import RULES, vesna

WEAPONS = {
    "Heavy Pistol": "heavy pistol",
    "Colt .45": "4L firearms 9again",
    "Mark 2": "2L",
    "Death Device": "1L firearms",
    "Uzi": "4L firearms",
}
SPECIALTIES = {
    "science": ("Optics",),
    "firearms": ("AK-47", "9mm", "Akimbo", "Uzi"),
    "computer": ("C++", "C#"),
    "medicine": ("First Aid", "Smoke and Mirrors"),
}
ARMED = vesna("strength 3").having(
    specialties=SPECIALTIES,
    merits={"Allies (NYPD)": 2, "Small-Framed": 1},
    gear=tuple(Gear(name=name, size=1, weapon=weapon) for name, weapon in WEAPONS.items()),
)
PROSE = "to at in a an so me we the for it pick lock guard shoot run dark 2 guards"
PIECES = """7 8 9 10 5d10 d6 2d6 + + - ( ) [ ] ! > = t8 x x3 vs again wp mania rote . , " # sum
    dex comp firearms ak-47 uzi optics init perception to lock 2L e nwod ² ٣"""


def entrant(text, genius=ARMED):
    return Entrant(notation.parse_line(Macros().expand(text, genius), text), genius)


def meaning(text, genius=ARMED):
    """Such as `7`, `3x 7 9again`, `2 vs 5` or `sum 5d10+2`."""
    roller = entrant(text, genius)
    line = roller.notation
    sides = rolls.dice_of(roller, line.versus and Entrant(line.versus, None), RULES)
    said = " vs ".join(map(_side, sides))
    return f"{line.times}x {said}" if line.times > 1 else said


def _side(dice):
    if isinstance(dice, Pool):
        return str(dice.size) if dice.again == 10 else f"{dice.size} {dice.again}again"
    terms = (f"{t.count}d{t.sides}" if hasattr(t, "sides") else str(t.value) for t in dice.terms)
    return f"sum {'+'.join(terms)}"


def readings(text):
    try:
        meaning(text)
    except AmbiguousError as doubt:
        return list(doubt.readings.values())
    except RuleError:
        pass
    return []


CLEAR = {
    "5": "perception | wits+comp | comp + wits | 5[stealth] | 5 (stealth) | [stealth] 5 | `5`",
    "4": "res+comp | (dex+firearms)-1 | dex+firearms-1 (darkness) | 7-(1+2) | 6-(3-1) | 5➖1",
    "9": "int+science+optics | int optics science | science. Optics+Int. | int+sci+1 (optics)",
    "6": """dex+firearms.ak-47 | dex+firearms (AK–47) | dex+firearms+ak47 | dex+firearms.AK 47
        | dex+firearms.9mm | dex+firearms."ak-47" | dex+firearms.ak-47-2+2 | dex+firearms.uzi
        | 6d10>=8 | 6d10>7 | 6d10 t8 ie10 | 6nwod | 6 d10s | 6. | /roll 6 | !roll 6 | 3 (wp)
        | dex plus firearms and 1 | pre+allies (nypd)+1 | death device""",
    "7": """dex+firearms+2L | dex+firearms+2(B) | int+computer.c++ | int+computer.c# # why
        | int+medicine.smoke and mirrors-1 | dex+small-framed+3 | 7 ! 2 guards""",
    "8": "heavy pistol | Pistol | dex+firearms+heavy pistol | heavy pistol (ak-47)-1",
    "9 9again": "colt .45 | colt 45 | 9 again 9 | 9nwod9",
    "7 9again": "7 again 9 | 7 again9 | 7d10 ie9 t8 | 7 (9-again) | 5 mania 2 again 9",
    "10": "heavy pistol wp -1 | uzi+1 | wits+firearms+heavy pistol+2",
    "3x 5": "3x dex+firearms | 5 x3 | 3× 5 | 3x5d10 | dex+firearms x 3 | 5 3 times",
    "5 vs 5": "manip+persuasion vs 5 | 5 vs. 5d10 | 5 versus 5",
    "sum 1d10+5": "init | Initiative | 1d10+5 | d10+5",
    "sum 1d10+5+2": "init+2",
    "sum 5d10+2": "sum 5d10+2",
    "sum 1d100": "d%",
}


@pytest.mark.parametrize(("meant", "spellings"), CLEAR.items(), ids=CLEAR)
def test_spellings_with_one_reading(meant, spellings):
    for text in spellings.split("|"):
        assert meaning(text.strip()) == meant, text


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("5d10+2", ["7", "sum 5d10+2"]),
        ("5d10+2 9again", ["7 9again"]),
        ("7 8", ["7 8again", "15"]),
        ("8 again 9", ["8 9again", "9 8again"]),
        ("7 to pick the lock", ["7"]),
        ("7 to pick 2 locks", ["7"]),
        ("7 stealth", ["9", "7"]),
        ("stealth 7", ["9", "7"]),
        ("dex+firearms at range", ["5"]),
        ("dex+firearms-2 darkness wp", ["6"]),
        ("science.optics to fix it", ["5"]),
        ("dex+firearms (darkness)", ["5"]),
        ("5 (darkness -2)", ["5"]),
        ("int+science[optics]", ["9", "8"]),
        ("dex+firearms+uzi", ["9", "6"]),
        ("int+comp", ["6", "6"]),
        ("int+sceince", ["8"]),
        ("dex+firearms+3wp", ["8", "11"]),
        ("6d10!9", ["6 9again"]),
        ("6d10 !9", ["6 9again"]),
        ("6d10!>8", ["6 8again", "6 9again", "6"]),
        ("6d10>=8!", ["6"]),
        ("6d10>8", ["6"]),
        ("3x5", ["3x 5", "5x 3"]),
        ("2d6x10", ["10x sum 2d6"]),
        ("3#6d10", ["3x 6"]),
    ],
)
def test_each_reading_is_offered_in_a_spelling_that_has_no_other(text, meanings):
    with pytest.raises(AmbiguousError) as doubt:
        meaning(text)
    assert doubt.value.typed == text
    assert list(map(meaning, doubt.value.readings.values())) == meanings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6d10>=7", "always succeeds on 8"),
        ("6d10 t6", "always succeeds on 8"),
        ("8d10!9", "type 8 9again"),
        ("2d6!", "do not explode"),
        ("4d6kh3", "another game's rule"),
        ("6d10>=8f1", "another game's rule"),
        ("int+optics", "Add science"),
        ("science.optics+optics", "counts once"),
        ("dex+firearms.aki-47", "could be one name"),
        ("mark-2", "could be one name"),
        ("uzi+heavy pistol", "Keep one weapon"),
        ("9-perception", "minus sign"),
        ("init wp", "Add only numbers"),
        ("11x 5", "10 repeats"),
        ("3x 5 vs 4", "rolled once"),
        ("5 vs 4 vs 3", "two sides"),
        ("9-(1+2", "never closed"),
        ("uzi+99", "100 dice"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(RuleError, match=cause):
        meaning(text)


def test_a_weapon_that_was_left_behind_says_so():
    left = ARMED.having(gear=(Gear(name="Rapier", size=2, weapon="rapier", carried=False),))
    with pytest.raises(RuleError, match="left behind"):
        meaning("rapier", left)


def test_each_repeat_pays_and_none_is_thrown_unless_all_can():
    [paid], result = rolls.resolve(
        entrant("2x 1 wp"), None, RULES, ScriptedDice(*hits(1, of=4), *hits(3, of=4))
    )
    assert (paid.sheet.willpower, result.verdict) == (2, "2 rolls, with successes 1, 3")
    with pytest.raises(RuleError, match="Willpower"):
        rolls.resolve(entrant("5x 1 wp"), None, RULES, ScriptedDice())


def test_labels_are_kept_with_the_comment_and_not_in_the_pool():
    line = entrant("dex-2 (darkness) vs 3 [Bob] # run").notation
    assert (line.comment, line.spelling) == ("run, darkness, Bob", "dex-2 vs 3")


def test_a_macro_leaves_a_weapons_name_alone_unless_it_is_that_name():
    macros = Macros(pools={"pistol": "2", "colt .45": "3"})
    assert macros.expand("heavy pistol+pistol+colt .45", ARMED) == '"heavy pistol"+2+3'


def test_a_specialty_is_one_die_whatever_its_punctuation():
    chance = random.Random(1)
    pieces = ["47", "2", "10", "AK", "mm", "wp", "rote", "d6", "vs", "x3", "é", *"-+#!./&',()  "]
    for _ in range(150):
        name = " ".join(f"Zed{''.join(chance.choices(pieces, k=chance.randint(1, 4)))}".split())
        genius = ARMED.having(specialties={"firearms": (name,)})
        for text in (f"dex+firearms.{name}", f"dex+firearms+{name}", f"firearms.{name} + dex"):
            assert meaning(text, genius) == "6", text


def test_a_pool_keeps_its_size_however_a_phone_spells_it():
    chance = random.Random(2)
    dice = {"dex": 3, "Wits": 3, "INT": 4, "sci": 4, "2": 2, "１": 1, "3L": 3, "(1+dex)": 4}
    signs = {"+": 1, " + ": 1, " plus ": 1, "＋": 1, "-": -1, " – ": -1, "\u00a0−": -1}
    for _ in range(200):
        text, size = "9", 9
        for _ in range(chance.randint(1, 4)):
            sign, term = chance.choice(list(signs)), chance.choice(list(dice))
            text, size = text + sign + term, size + signs[sign] * dice[term]
        text += chance.choice(["", ".", " ", " [dark]", " # -3 wp", "\u200b"])
        assert meaning(text) == str(size), text


def test_words_after_a_pool_never_change_it_unasked():
    chance = random.Random(3)
    for _ in range(150):
        pool = chance.choice(["7", "dex+firearms", "science.optics", "heavy pistol", "5 wp"])
        text = f"{pool} {' '.join(chance.choices(PROSE.split(), k=chance.randint(1, 4)))}"
        with pytest.raises(AmbiguousError):
            meaning(text)


def test_any_line_settles_after_a_few_presses():
    chance = random.Random(4)

    def press(text, left):
        if offered := readings(text):
            assert left, text
            press(chance.choice(offered), left - 1)

    for _ in range(1500):
        joint = chance.choice(["", " ", " "])
        press(joint.join(chance.choices(PIECES.split(), k=chance.randint(1, 5))), 8)

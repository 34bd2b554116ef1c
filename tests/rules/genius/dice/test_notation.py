import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import RuleError
from rules.genius.acting import rolls, sheet_pools
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import notation
from tests.dice import ScriptedDice, seeded
from tests.examples import RULES, actor, vesna

VESNA = vesna("animal ken 1")


def build(text, genius=VESNA):
    return sheet_pools.build(notation.parse(text), actor(genius), why_no_sheet="No sheet.")


def resolve(text, dice, genius=VESNA):
    return rolls.resolve(Entrant(notation.parse(text), genius, ""), None, RULES, dice)


@pytest.mark.parametrize(
    ("size", "spellings"),
    [
        (
            7,
            [
                "7",
                "7d10",
                "7 dice",
                "7D10",
                " +7 ",
                "７",
                "7d",
                "9−2",
                "9 – 2",
                "9 + -2",
                "7 10again",
            ],
        ),
        (6, ["5+2-1"]),
        (0, ["0", "chance", "chance die"]),
        (-1, ["2-3"]),
        (10, ["int+science+2", "INT + Sci + 2", "2 + intelligence science"]),
        (3, ["Wits + Animal Ken - 1", "wit+animal_ken-1", "wits animalken -1", "wits ani ken-1"]),
        (6, ["insp+wits"]),
        (5, ["science.optics", "science (optics)", "Science(Opt)"]),
        (4, ["man+com", "res+sta", "dex+str"]),
        (6, ["int+laboratory equipment", "int + lab", "int+lab equip", "int+epikrato"]),
        (2, ["int-sta"]),
        (1, ["int+occult"]),
        (2, ["dex+larceny", "pre+empathy"]),
        (8, ["5 wp", "5+wp", "willpower 5", "wp+5", "5, wp", "5+1wp", "4+1 wp"]),
        (2, ["2-3 wp"]),
        (7, ["5 mania 2", "5+2 mania", "5 2 mania", "mania 2 5", "5 mania 2 device", "5 mania:2"]),
        (5, ["5 # 2 guards, rote lesson", "5 ! 2 guards wp", "5#+3"]),
        (4, ["4cod"]),
    ],
)
def test_sizes(size, spellings):
    for text in spellings:
        pool = build(text)
        assert (pool.size, pool.again, pool.rote) == (size, 10, False), text


@pytest.mark.parametrize(
    ("again", "rote", "spellings"),
    [
        (9, False, ["4 9again", "4 9-again", "4 9 again", "4 9a", "9again 4", "4cod9", "int 9a"]),
        (9, False, ["2+2 mania 9again", "2 mania 2 9 again", "4d10 9a", "2 9a +2", "4+9again"]),
        (8, False, ["4 8again", "4cod8"]),
        (None, False, ["4 noagain", "4 no 10 again", "no-again 4", "4 no10again"]),
        (10, True, ["4 rote", "rote 4", "4codr", "int rote"]),
        (8, True, ["rote 4 8a", "8-again, rote, 4"]),
    ],
)
def test_again_and_rote(again, rote, spellings):
    for text in spellings:
        pool = build(text)
        assert (pool.size, pool.again, pool.rote) == (4, again, rote), text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7 8", "7 8again for 8-again, or 7+8"),
        ("int 2", "int+2"),
        ("7 stealth", "Type 7+stealth to add the trait"),
        ("7 r", "ambiguous"),
        ("int+sceince", "Did you mean Science?"),
        ("5 banana", "no trait called 'banana'"),
        ("in+wits", "could be Intelligence, Investigation, Intimidation or Inspiration"),
        ("science.lasers", "Try Optics"),
        ("wits.optics", "no Wits specialty"),
        ("(optics)", "can follow a Skill"),
        ("5+", "ends in a +"),
        ("5--2", "two signs"),
        ("5*2", "cannot read '*'"),
        ("rote", "no dice"),
        ("# only words", "no dice"),
        ("5 7again", "no 7-again"),
        ("5 9again 8again", "two different"),
        ("5 wp wp", "one point of Willpower"),
        ("5-wp", "cannot be subtracted"),
        ("5 mania", "how much Mania"),
        ("5 mania 4", "at most 3 Mania a turn"),
        ("dex+firearms mania 1", "add the word device"),
        ("science mania 1", "add the word device"),
        ("2d6 rote", "summed"),
        ("2d6+wits", "summed"),
        ("0d6", "at least one die"),
        ("d1", "two sides"),
        ("101", "100 dice"),
        ("98 wp", "100 dice"),
        ("9999999", "100 dice"),
        ("9999d9999", "100 dice"),
        ("d9999", "1,000 sides"),
        ("1+" * 300, "500 characters"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(RuleError) as refusal:
        resolve(text, ScriptedDice())
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+1", [3, 6], 10),
        ("d10", [10], 10),
        ("d100", [73], 73),
        ("1d10+3", [4], 7),
        ("d20-d4-1", [12, 3], 8),
    ],
)
def test_plain_dice_are_summed(text, faces, total):
    assert resolve(text, ScriptedDice(*faces))[1].roller.score == total


@pytest.mark.parametrize(
    ("foundation", "allowed"),
    [("Directors", {"int", "pre"}), ("navigator", {"int", "dex"}), ("Artificers", {"int"})],
)
def test_a_foundation_decides_what_mania_boosts(foundation, allowed):
    genius, boosted = vesna(f"foundation {foundation}"), set()
    for attribute in ("int", "dex", "pre"):
        with contextlib.suppress(RuleError):
            build(f"{attribute} mania 1", genius)
            boosted.add(attribute)
    assert boosted == allowed
    assert build("dex mania 1 device", genius).size == 4


@pytest.mark.parametrize(("wounds", "penalty"), [(4, 0), (5, -1), (6, -2), (7, -3)])
def test_wounds_hamper_actions_but_not_bare_numbers(wounds, penalty):
    hurt = vesna(f"bashing {wounds}")
    assert build("int+science", hurt).size == 8 + penalty
    assert (build("8", hurt).size, build("obligation", hurt).size) == (8, 7)


def test_points_are_paid():
    [paid], _ = resolve("1 wp mania 2", ScriptedDice(*[2] * 6))
    assert (paid.sheet.mania, paid.sheet.willpower) == (10, 3)


@pytest.mark.parametrize("empty", ["mania", "willpower"])
def test_points_that_are_not_there_cannot_be_paid(empty):
    with pytest.raises(RuleError, match=f"has 0 {empty.title()}"):
        resolve("1 wp mania 1", ScriptedDice(), vesna(f"{empty} 0"))


def test_without_a_character_points_only_add_dice():
    assert build("1 wp mania 5", None).size == 9
    with pytest.raises(RuleError, match=r"Wits comes from a sheet\. No sheet"):
        build("wits", None)


PIECES = [
    "7",
    "0",
    "10",
    "+",
    "-",
    "d",
    "d6",
    "cod",
    "r",
    "a",
    "again",
    "9",
    "no",
    "mania",
    "wp",
    "rote",
    "int",
    "sci",
    ".",
    "(",
    ")",
    "optics",
    "#",
    ",",
    "'",
    "é",
    "²",
]


@given(st.lists(st.sampled_from([*PIECES, " "]), max_size=8).map("".join) | st.text(max_size=20))
def test_any_text_rolls_or_is_refused_clearly(text):
    try:
        _, result = resolve(text, seeded(0))
    except RuleError as refusal:
        answer = str(refusal)
    else:
        answer = result.summary()
    assert answer.endswith((".", "?")) or answer.startswith(VESNA.name)

import pytest

from rules.genius import experience
from rules.genius.editing import creation
from rules.genius.game import GENIUS
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from tests.examples import RULES
from tests.parsers import GM
from tests.rules.genius.lab import gadget

LEGAL = """
catalyst Neid, foundation Progenitors, virtue Hope, vice Envy
int 4, wits 3, res 2, dex 3, sta 2, pre 2, man 2, com 3
science 4 (Optics), medicine 4 (Surgery), crafts 3 (Clocks), firearms 4, persuasion 4, empathy 3
favored epikrato, favored exelixi, favored skafoi, epikrato 2, skafoi 1
resources 2, fast reflexes 1, Beholden (Number 2, Prowess 1, Ability 1)
"""


def ada(traits=""):
    blank = Genius(name="Ada", owner=1, game="genius", sheet=Sheet())
    return GENIUS.set_traits(GENIUS.set_traits(blank, LEGAL, RULES), traits, RULES)


@pytest.mark.parametrize(
    "traits",
    [
        "",
        "int 5, wits 2",
        "no favored epikrato",
        "int 5, wits 1, res 2",
        "int 3, wits 2, res 2, dex 5, sta 1",
        "science 5, medicine 2",
        "resources 0, fast reflexes 0, beholden (number 5, prowess 1, ability 0)",
        "resources 5, fast reflexes 0, beholden (number 1, prowess 0, ability 0)",
    ],
)
def test_legal_sheets(traits):
    verdict = creation.check(ada(traits))
    assert (verdict.faults, verdict.remarks) == ([], [])


@pytest.mark.parametrize(
    ("traits", "fault"),
    [
        ("wits 2", "Mental Attributes: 1 of 6 left to spend."),
        ("int 5", "Mental Attributes: 1 over the 6 allowed."),
        ("science 5, medicine 3", "Mental Skills: 1 over the 11 allowed."),
        ("no science.optics", "Specialties: 1 of 3 left to spend."),
        ("beholden prowess 2", "Merits: 1 over the 7 allowed."),
        ("dex 2, sta 3", "Fast Reflexes needs Dexterity 3."),
        ("resources 0, fast reflexes 3", "Fast Reflexes has 1 to 2 dots, not 3."),
        ("no vice", "Choose a Vice."),
        ("catalyst Grimm", "Favor Katastrofi, for Grimm."),
        ("foundation Scholastics", "Favor Apokalypsi or Metaptropi, for Scholastics."),
        ("favored automata", "A genius has 3 favored Axioms, not 4."),
        (
            "skafoi 0, automata 1",
            "Automata is not favored, and the first dots go in favored Axioms.",
        ),
    ],
)
def test_one_fault_is_named(traits, fault):
    assert creation.check(ada(traits)).faults == [fault]


def test_a_fifth_dot_of_beholden_costs_two():
    genius = ada("resources 0, fast reflexes 0, beholden (number 5, prowess 2, ability 0)")
    assert creation.Creation(genius).merits.spent == 8


@pytest.mark.parametrize(
    ("start", "purchase", "price"),
    [("number 4, prowess 2", "number 5", 10), ("number 5, prowess 1", "prowess 3", 10)],
)
def test_beholden_bought_with_experience_leave_creation_as_it_was(start, purchase, price):
    genius = ada(f"resources 0, fast reflexes 0, beholden ({start}, ability 0), xp 50")
    offer = experience.offer(genius, f"beholden {purchase}", GM, RULES)
    assert offer.price == price
    assert creation.Creation(offer.buyer).merits == creation.Creation(genius).merits


def test_what_is_only_noted_for_the_gm():
    verdict = creation.check(ada("inspiration 2").having(wonders=(gadget(),)))
    assert verdict.faults == []
    assert verdict.remarks == [
        "Inspiration starts at 1, and this is 2.",
        "Gadget takes Exelixi 2 to build, which this sheet lacks.",
    ]

"""What is typed in one box of a form survives the boxes after it."""

import pytest

from rules import sheet_forms
from rules.errors import RuleError
from rules.genius.game import GENIUS
from rules.micronauts.game import MICRONAUTS
from tests.examples import RULES, vesna
from tests.rules.micronauts import examples as micronauts


def submit(form, character, rules, changes):
    """Each change is a box's whole text, or a piece of it and what is typed over that."""
    typed = {box.label: box.write(character.sheet) for box in form}
    for label, change in changes.items():
        typed[label] = change if isinstance(change, str) else typed[label].replace(*change)
    return sheet_forms.read(form, character, typed, rules).sheet


def guide(title, **changes):
    return submit(GENIUS.guide_forms[title], vesna(), RULES, changes)


def persona(changes):
    [form] = MICRONAUTS.guide_forms.values()
    return submit(form, micronauts.kessa(), micronauts.RULES, changes)


def test_specialties_from_two_boxes_are_kept_and_a_deleted_one_goes():
    sheet = guide("Skills", Mental="Medicine 4 (Surgery)", Specialties="Stealth (Crowds)")
    assert sheet.specialties == {"medicine": ("Surgery",), "stealth": ("Crowds",)}


@pytest.mark.parametrize("physical", ["Brawl 1", ("Brawl 0", "Brawl 1"), "brawl 1\nsurvival 2"])
def test_a_skill_in_the_wrong_box_is_kept(physical):
    skills = guide("Skills", Mental="Science 3\nSurvival 2", Physical=physical).skills
    assert (skills["science"], skills["survival"], skills["brawl"]) == (3, 2, 1)


def test_a_skill_in_a_later_box_is_kept():
    assert guide("Skills", Physical="Brawl 1", Social="Survival 2").skills["survival"] == 2


def test_an_untouched_line_does_not_put_an_attribute_back():
    sheet = guide("Attributes", Mental="Strength 3", Physical=("Stamina 2", "Stamina 3"))
    assert (sheet.attributes["strength"], sheet.attributes["stamina"]) == (3, 3)


def test_two_ratings_for_one_skill_are_refused():
    with pytest.raises(RuleError, match="Survival is given twice"):
        guide("Skills", Mental="Survival 2", Physical="Survival 3")


def test_a_merit_and_beholden_in_the_box_for_axioms_are_kept():
    sheet = guide(
        "Axioms and Merits",
        Axioms="Skafoi 1, resources 2, beholden Temps (Number 1)",
        Beholden="",
        Merits="Fame 1",
    )
    assert sheet.merits == {"fame": 1, "resources": 2}
    assert [group.name for group in sheet.beholden] == ["Temps"]


def test_a_personas_trait_in_the_wrong_box_is_kept():
    sheet = persona({"Fighting": "Duel D6\nPilot D12", "Moving": "Agility D4"})
    assert (sheet.traits["pilot"], sheet.traits["agility"]) == ("D12", "D4")


def test_a_new_species_die_brings_back_no_deleted_trait():
    sheet = persona({"Species dice, Grit and weapon": "Species d10", "Moving": "Pilot D6 + d10"})
    assert "agility" not in sheet.traits
    assert sheet.traits["pilot"] == "D6 + d10"

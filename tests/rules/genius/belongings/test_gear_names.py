import pytest

from rules.errors import UnclearOptionError
from rules.genius.sheet import gear

PISTOLS = ["Light pistol", "Heavy pistol"]
REVOLVERS = ["Light revolver", "Heavy revolver"]


@pytest.mark.parametrize(
    ("typed", "option", "lines"),
    [
        ("pistol", "name", PISTOLS),
        ("Pistols", "name", PISTOLS),
        ("pistl", "name", PISTOLS),
        ("revolver", "name", REVOLVERS),
        ("handgun", "name", REVOLVERS + PISTOLS),
        ("vest", "name", ["Kevlar vest"]),
        ("Kevlar", "name", ["Kevlar vest"]),
        ("axe", "name", ["Small ax", "Large ax", "Great ax"]),
        ("Shotgn", "name", ["Shotgun"]),
        ("Grandpa's revolver", "weapon", REVOLVERS),
        ("9mm pistol (loaded)", "weapon", PISTOLS),
        ("Bulletproof vest", "armor", ["Kevlar vest"]),
    ],
)
def test_a_name_like_the_books_is_asked_about(typed, option, lines):
    with pytest.raises(UnclearOptionError) as asked:
        gear.new(typed)
    assert asked.value.suggestions == {
        **{line: (option, line) for line in lines},
        "A plain item": ("weapon", "none"),
    }


@pytest.mark.parametrize(
    "typed", ["Rope", "Climbing gear", "Light", "Pistol cleaning kit", "Vent", "Map", "Soap", "42"]
)
def test_other_names_are_plain_items(typed):
    item = gear.new(typed)
    assert (item.name, item.weapon, item.armor) == (typed, None, None)


@pytest.mark.parametrize("given", [{"weapon": "2L"}, {"armor": "none"}, {"clothing": True}])
def test_options_that_say_what_it_is_skip_the_question(given):
    assert gear.new("vest", **given).name == "vest"

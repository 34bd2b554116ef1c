"""A monster's pasted stat block."""

import pytest

from rules.genius.conditions.condition import Condition, KnownCondition
from rules.genius.sheet import encumbrance
from tests.examples import actor, numbered
from tests.rules.reading.test_sheets_in_text import prepared, unread

TRAITS = "Strength 4, Dexterity 3, Stamina 3\nBrawl 3\nSize: 4\n"


def monster(text):
    return numbered(prepared(text).character.but(id=1))


def attacks(text):
    return [(one.name, one.size, str(one.weapon)) for one in monster(text).sheet.gear]


@pytest.mark.parametrize(
    "listed",
    [
        "Attacks: Bite 2L, Tentacle 3B",
        "Attack: Bite +2 lethal; Tentacle (3B).",
        "Weapons: Bite 2L and Tentacle 3B",
        "Bite 2L, Tentacle 3B",
        "Bite 2L\nTentacle 3B",
        "Attacks:\n- Bite: 2L (9 dice)\n- Tentacle (3B)",
        "Weapons/Attacks:\nType Damage Dice Pool\nBite 2 (L) 9\nTentacle 3(B) 10",
        "| Attack | Damage | Dice Pool |\n|---|---|---|\n| Bite | 2L | 9 |\n| Tentacle | 3B | 10 |",
    ],
)
def test_natural_attacks_use_brawl_and_weigh_nothing(listed):
    text = f"Name: Thing\nKind: Creature\n{TRAITS}{listed}\nSpeed: 14\nArmor: 1"
    assert attacks(text) == [("Bite", 0, "2L brawl"), ("Tentacle", 0, "3B brawl")]
    thing = monster(text)
    assert (actor(thing).speed, actor(thing).armor.general) == (14, 1)
    assert sum(one.bulk for one in encumbrance.carried(thing)) == 0


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        ("The Echo (Mane)", "mane"),
        ("The Echo\nType: Clockstopper", "clockstopper"),
        ("The Echo\nMonster", "creature"),
        ("Name: The Echo\nkind mane", "mane"),
    ],
)
def test_the_heading_can_give_the_kind(heading, kind):
    echo = monster(f"{heading}\n{TRAITS}Speed: 20")
    assert (echo.name, echo.sheet.kind, echo.sheet.speed) == ("The Echo", kind, 20)


@pytest.mark.parametrize(
    "doubtful",
    ["Enemy (mane)", "Gun 2L", "Attacks: Gun 2L", "Wonders:\nSteel claws 2L", "A bite 2L deep"],
)
def test_what_is_in_doubt_stays_unread(doubtful):
    text = f"Name: Ada\n{TRAITS}{doubtful}"
    assert (attacks(text), monster(text).sheet.kind) == ([], "mortal")
    assert unread(text)


def test_under_attacks_the_books_weapons_stay_weapons_and_other_names_are_natural():
    text = f"Name: Thing\n{TRAITS}Attacks: Knife 1L, Psychic lash 3B, Claws (1L, 9again)"
    assert attacks(text) == [
        ("Knife", 1, "Knife 1L weaponry"),
        ("Psychic lash", 0, "3B brawl"),
        ("Claws", 0, "1L brawl 9again"),
    ]


def test_a_monster_bites_by_default_even_when_disarmed():
    dog = actor(monster(f"Name: Dog\n{TRAITS}Attacks: Bite 2L, Claw 1L"))
    disarmed = dog.with_condition(Condition.of(KnownCondition.DISARMED))
    assert [one.usual_weapon(None).name for one in (dog, disarmed)] == ["Bite", "Bite"]

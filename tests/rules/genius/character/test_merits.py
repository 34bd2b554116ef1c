import pytest

from rules.genius import merits
from rules.genius.merits import Merit
from rules.genius.sheet import healing
from rules.genius.sheet.actor import Modifier
from rules.genius.sheet.sheet import Sheet
from tests.examples import actor, vesna
from tests.rules.genius.lab import parts


@pytest.mark.parametrize("typed", ["strong-back", "Strongback", "STRONG_BACK", "Strong  Back"])
def test_a_merit_is_known_however_it_is_spelt(typed):
    sheet = Sheet(merits={typed: 1})
    assert sheet.merits == {"strong back": 1}
    assert sheet.merit(Merit.STRONG_BACK) == 1


@pytest.mark.parametrize("typed", ["Allies (NYPD)", "Jack of all Trades", "Secret Lair"])
def test_a_name_keeps_its_capitals(typed):
    assert [merits.shown(name) for name in Sheet(merits={typed: 2}).merits] == [typed]


def test_a_merit_can_say_what_it_is_for():
    had = {"Fighting Finesse (Rapier)": 2, "fighting-finesse: knife": 2}
    assert merits.details(had, Merit.FIGHTING_FINESSE) == ["Rapier", "knife"]


@pytest.mark.parametrize(
    ("size", "merit", "health"),
    [(5, "giant", 7), (6, "giant", 7), (5, "small framed", 5), (4, "small framed", 5)],
)
def test_size_changes_once(size, merit, health):
    assert Sheet(size=size, merits={merit: 4}).health == health


def test_merits_move_the_derived_traits():
    had = {"fast reflexes": 2, "fleet of foot": 3, "iron stamina": 2}
    sheet = Sheet(merits=had, damage={"bashing": 6})
    assert (sheet.initiative, sheet.track.penalty, sheet.current_speed) == (4, -1, 9)


def test_iron_stamina_is_itemised_and_goes_with_the_wounds():
    genius = vesna("iron stamina 2, bashing 7")
    pool = actor(genius).pool("wits")
    assert parts(pool) == {"Wits": 3, "wounds": -3, "Iron Stamina": 2}
    numb = actor(genius).pool("wits", ignoring=[Modifier.WOUNDS])
    assert parts(numb) == {"Wits": 3}


@pytest.mark.parametrize(
    ("wound", "minutes"), [("bashing", 8), ("lethal", 1440), ("aggravated", 5760)]
)
def test_a_quick_healer_heals_sooner(wound, minutes):
    genius = vesna(f"quick healer, {wound} 2")
    left = [
        healing.rest(actor(genius), span)[0].track.damage.total
        for span in (2 * minutes - 1, 2 * minutes)
    ]
    assert left == [1, 0]

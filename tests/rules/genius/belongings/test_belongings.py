import pytest

from rules import house_rules, sheet_file
from rules.errors import RuleError
from rules.genius.acting import sheet_pools
from rules.genius.battle import arrivals
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle
from rules.genius.battle.secondary import Side
from rules.genius.dice import notation
from rules.genius.sheet import encumbrance, inventory
from rules.genius.sheet.items import Gear
from tests.dice import ScriptedDice
from tests.examples import RULES, actor, read_genius, vesna
from tests.rules.genius.lab import gadget, parts, tobias

HEAVY = RULES.but(encumbrance=True)


def carrying(size, traits="str 3, dex 3, sta 2, wits 4", **more):
    return inventory.add(vesna(traits), Gear(name="Crate", size=size, **more))


def pool(text, genius, rules=HEAVY):
    return sheet_pools.build(notation.parse(text), actor(genius, rules))


def test_tobias_reads_back_from_his_export():
    genius = tobias("favored automata, universalist all, fault Twitchy, unmada, bound elsewhere 1")
    sheet = genius.sheet
    assert (sheet.favored, sheet.universalist, sheet.unmada) == (("automata",), ("all",), True)
    assert read_genius(sheet_file.write(genius.name, sheet)).sheet == sheet


def test_wonders_bind_mania():
    genius = tobias()
    assert (genius.bound_mania(RULES), genius.most_mania(RULES)) == (7, 5)
    assert genius.most_mania(RULES.but(bound_mania=False)) == 12
    unbinding = gadget(orphan=True), gadget(name="Found", maker="Moreau")
    assert tobias(wonders=unbinding).most_mania(RULES) == 12


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("wonders: [{name: A, axiom: skafoi, rank: 6}]", "Rank can be at most 5"),
        ("wonders: [{name: A, rank: 1}]", "Axiom is missing"),
        ("wonders: [{name: A, axiom: skafoi, rank: 1, installed: yes}]", "cannot be installed"),
        ("wonders: [{name: A, axiom: skafoi, rank: 1, combat: yes}]", "wonder of Automata"),
        ("capacitors: [{name: A, size: 0, mania: 4}]", "holds at most 3 Mania"),
        ("gear: [{name: Rope}, {name: rope}]", "already has something called Rope"),
    ],
)
def test_a_file_with_a_mistake(entry, cause):
    with pytest.raises(RuleError, match=f"Line 2: .*{cause}"):
        read_genius(f"name: Ada\n{entry}".encode())


@pytest.mark.parametrize(("dots", "years"), [(0, 0), (1, 20), (5, 100)])
def test_life_span(dots, years):
    assert tobias(f"exelixi {dots}").sheet.extra_years == years


@pytest.mark.parametrize(
    ("size", "burden", "dice", "speed", "immobile"),
    [
        (5, "Unencumbered", 3, 11, False),
        (6, "Encumbered", 3, 9, False),
        (8, "Encumbered", 3, 9, False),
        (9, "Heavily Encumbered", 2, 7, False),
        (10, "Heavily Encumbered", 2, 7, False),
        (11, "Extremely Encumbered", 1, 5, False),
        (20, "Extremely Encumbered", 1, 5, False),
        (21, "Extremely Encumbered", 1, 5, True),
    ],
)
def test_the_encumbrance_table(size, burden, dice, speed, immobile):
    genius = carrying(size)
    load = encumbrance.load(genius)
    assert (load.burden.name, load.immobile) == (burden, immobile)
    assert [pool(trait, genius).size for trait in ("str", "dex", "wits")] == [dice, dice, 4]
    assert actor(genius, HEAVY).speed == speed
    fight = Battlefield(Battle(id=1), {genius.id: genius}, HEAVY)
    joined, entered = arrivals.join(fight, genius, Side.ALLIES, ScriptedDice(5))
    [fighter] = fight.now(joined).fighters
    assert (fighter.defense, entered.modifier, fighter.actor.track.health) == (dice, dice + 2, 7)


def test_encumbrance_is_optional():
    genius = carrying(30)
    assert (pool("dex", genius, RULES).size, actor(genius).speed) == (3, 11)


def test_an_attribute_stops_at_one_but_speed_does_not():
    genius = carrying(30, "str 1, dex 2")
    assert parts(pool("str+dex", genius))["encumbrance"] == -1
    assert actor(genius, HEAVY).speed == 2
    assert actor(carrying(30, "str 1, dex 1, lethal 7"), HEAVY).speed == 0


@pytest.mark.parametrize(
    ("how", "load"), [({"worn": True}, 5.5), ({"clothing": True}, 0), ({"carried": False}, 0)]
)
def test_what_counts(how, load):
    assert encumbrance.load(carrying(11, **how)).carried == load


def test_wonders_capacitors_and_strong_back():
    assert encumbrance.load(tobias()) == encumbrance.Load(5.5, (7, 9, 12))
    assert gadget(form="grafted", installed=True, size=3).bulk == 0
    assert gadget(count=3, size=2).bulk == 6


def test_a_pool_as_a_house_rule():
    stored, _ = house_rules.change(RULES, "unmada_pool", "Res+COMPOSURE + 1")
    assert stored == {"unmada_pool": "resolve + composure + 1"}
    with pytest.raises(RuleError, match="no trait called 'luck'"):
        house_rules.change(RULES, "build_pool", "int + luck")

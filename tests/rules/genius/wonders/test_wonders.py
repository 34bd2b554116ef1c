import pytest

from rules.clock import Clock
from rules.errors import RuleError
from rules.genius import orphans
from rules.genius.acting import havoc, sheet_pools, wonder_use
from rules.genius.acting.havoc import Contact, Handling
from rules.genius.battle import automata
from rules.genius.beholden.ledger import Ledger
from rules.genius.dice import notation
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Held
from rules.genius.sheet.items import UNNAMED_FAULT, Capacitor
from rules.genius.sheet.wonder import Hands
from rules.genius.track import Damage
from rules.genius.traits import Skill
from rules.genius.workshop import building
from rules.genius.workshop.building import BuildEffort
from tests.dice import ScriptedDice, hits, seeded
from tests.examples import RULES, actor, vesna
from tests.rules.genius.lab import gadget, gadget_of, parts, tobias, use


def holding(traits="", **fields):
    owner = tobias(traits, wonders=(gadget(**fields),))
    return Held(owner=owner, wonder=owner.sheet.wonders[0])


def touch(held, dice, handling="ordinary", in_lab=False):
    told = havoc.check(held, held.owner, Contact(Handling(handling), in_lab), Clock(), dice)
    return told.changed[0], told.result


def build(genius, wonder, dice, **effort):
    built = building.roll_wonder(actor(genius), wonder, Skill.SCIENCE, BuildEffort(**effort), dice)
    return built.changed[0], built.result


def test_the_building_pool():
    wonder = gadget(axiom="epikrato")
    after, result = build(
        vesna("favored epikrato"), wonder, ScriptedDice(*hits(1, 11)), modifier=-2
    )
    assert parts(result.throw.pool) == {
        "Inspiration": 3,
        "Intelligence": 4,
        "Science": 4,
        "Laboratory Equipment": 2,
        "Beholden Ability": 1,
        "modifier": -2,
        "rank": -2,
        "favored Axiom": 1,
    }
    assert gadget_of(after) == wonder.but(faults=(UNNAMED_FAULT,))
    assert after.most_mania(RULES) == 14


@pytest.mark.parametrize(
    ("face", "built", "mania"),
    [(10, gadget(faults=[UNNAMED_FAULT]), 3), (5, None, 4), (1, gadget(orphan=True), 4)],
)
def test_building_outcomes(face, built, mania):
    after, _ = build(tobias(), gadget(), ScriptedDice(face, 2), modifier=-20)
    assert (gadget_of(after), after.sheet.mania) == (built, mania)


@pytest.mark.parametrize(
    ("genius", "wonder", "cause"),
    [
        (tobias(), gadget(rank=3), "takes Exelixi 3"),
        (tobias(), gadget(support={"skafoi": 1}), "takes Skafoi 1"),
        (tobias("bound elsewhere 4"), gadget(), "only 1 unbound"),
        (tobias("lethal 8"), gadget(), "is dying"),
    ],
)
def test_what_cannot_be_built(genius, wonder, cause):
    with pytest.raises(RuleError, match=cause):
        build(genius, wonder, ScriptedDice())


MATCH = "inspiration 2, exelixi 2, skafoi 1"


@pytest.mark.parametrize(
    ("borrower", "hands", "dice"),
    [
        (tobias(), "self", 0),
        (tobias(), "beholden", 0),
        (tobias(), "mortal", -2),
        (tobias("universalist all"), "creature", -2),
        (vesna(MATCH), "self", 0),
        (vesna(MATCH), "beholden", 0),
        (vesna("inspiration 1, exelixi 2, skafoi 1"), "self", -2),
        (vesna("exelixi 1, skafoi 1"), "self", -2),
        (vesna("exelixi 2"), "beholden", -2),
        (vesna("universalist exelixi"), "self", 0),
        (vesna("universalist all"), "beholden", 0),
        (vesna("universalist skafoi"), "self", -2),
        (vesna("inspiration 0"), "self", -2),
        (vesna("inspiration 0, universalist all"), "creature", 0),
    ],
)
def test_the_penalty_for_use(borrower, hands, dice):
    held = holding(support={"skafoi": 1})
    _, used = use(held, borrower, Hands(hands), notation.parse("6"), seeded(1))
    assert (used.penalty, used.throw.pool.size) == (dice, 6 + dice)


@pytest.mark.parametrize(("inspiration", "dice"), [(None, 0), (2, 0), (3, -2)])
def test_a_found_wonder_is_anothers(inspiration, dice):
    held = holding(maker="Moreau", maker_inspiration=inspiration)
    assert wonder_use.penalty(held, held.owner, Hands.SELF)[0] == dice


@pytest.mark.parametrize(
    ("handling", "in_lab", "size"),
    [
        ("ordinary", 0, 4),
        ("rough", 0, 3),
        ("incidental", 0, 5),
        ("analysis", 0, 1),
        ("rough", 1, 6),
    ],
)
def test_the_havoc_pool(handling, in_lab, size):
    held = holding("inspiration 6, lethal 7")
    _, result = touch(held, seeded(1), handling, in_lab)
    assert result.throw.pool.size == size


@pytest.mark.parametrize(
    ("inspiration", "faces", "fate", "left"),
    [
        (7, hits(5, 5), "is unharmed", gadget()),
        (3, [8], "gains a fault", gadget(faults=[UNNAMED_FAULT])),
        (3, [1], "runs amok", gadget()),
        (2, [1, 8, 2], "is orphaned", gadget(orphan=True)),
        (2, [1, 2, 2], "is destroyed", None),
    ],
)
def test_havoc_outcomes(inspiration, faces, fate, left):
    held = holding(f"inspiration {inspiration}")
    after, result = touch(held, ScriptedDice(*faces))
    assert (result.fate, gadget_of(after)) == (fate, left)


def test_havoc_takes_one_of_several():
    after, _ = touch(holding(count=3), ScriptedDice(1, 2, 2))
    assert gadget_of(after) == gadget(count=2)


@pytest.mark.parametrize(
    ("form", "faces", "damage", "inside"),
    [
        ("internalized", hits(0, 2), Damage(bashing=1), True),
        ("grafted", hits(0, 2), Damage(bashing=1), True),
        ("internalized", hits(1, 2) + hits(4, 10), Damage(lethal=4), False),
        ("internalized", hits(1, 2) + hits(0, 10), Damage(), False),
        ("grafted", hits(1, 2) + hits(4, 10), Damage(lethal=7), False),
    ],
)
def test_digging_out(form, faces, damage, inside):
    held, dice = holding(form=form, size=3, installed=True, orphan=True), ScriptedDice(*faces)
    after, _ = orphans.dig(actor(held.owner), held.wonder, dice)
    assert (after.sheet.damage, gadget_of(after).installed, dice.left.count(2)) == (
        damage,
        inside,
        0,
    )


def test_a_corpse_takes_no_damage_from_digging():
    held = holding("aggravated 8", form="grafted", installed=True, orphan=True)
    after, result = orphans.dig(actor(held.owner), held.wonder, ScriptedDice(8, 2))
    assert (result.injury, gadget_of(after).installed) == (None, False)


@pytest.mark.parametrize(("typed", "size"), [("int+wits", 4), ("res", 1), ("dex+science", 5)])
def test_an_orphaned_formulation_clouds_mental_attributes(typed, size):
    genius = holding(form="formulation", installed=True, orphan=True).owner
    assert sheet_pools.build(notation.parse(typed), actor(genius)).size == size


def test_a_death_reaches_every_wonder_but_no_capacitor():
    wonders = (
        gadget(name="Lucky"),
        gadget(name="Unlucky"),
        gadget(name="Heart", form="internalized", installed=True),
        gadget(name="Arm", form="grafted", installed=True),
        gadget(name="Idea", form="formulation", installed=True),
        gadget(name="Found", maker="Moreau"),
    )
    dead = tobias("aggravated 8", wonders=wonders)
    after, _ = orphans.bereave(dead, dead, ScriptedDice(8, 2, 2, 2))
    assert [(one.name, one.orphan, one.is_digging) for one in after.sheet.wonders] == [
        ("Lucky", True, False),
        ("Heart", True, True),
        ("Arm", True, True),
        ("Found", False, False),
    ]
    assert inventory.find(after, Capacitor, "Leyden Flask").mania == 9


def test_a_death_reaches_the_makers_wonders_on_other_sheets():
    kept = gadget(name="Own"), gadget(name="A namesake's", maker=tobias().name)
    holder = vesna().having(wonders=(gadget(maker=tobias().name, made_by=tobias().id), *kept))
    after, _ = orphans.bereave(holder, tobias(), ScriptedDice(2, 2))
    assert after.sheet.wonders == kept


def test_only_fighting_automata_go_to_battle():
    troop = automata.find_troop(tobias(), None, Ledger(chapter=1))
    assert (troop.name, troop.prowess, troop.heads) == ("Brass Hounds", 2, 2)
    with pytest.raises(RuleError, match="Gadget cannot fight"):
        automata.find_troop(holding(axiom="automata").owner, "gadget", Ledger(chapter=1))

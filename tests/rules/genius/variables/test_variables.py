import random
from contextlib import suppress

import pytest

from rules import sheet_file
from rules.clock import Clock
from rules.errors import RuleError
from rules.genius.acting import havoc
from rules.genius.acting.havoc import Contact, Handling
from rules.genius.analysis import findings, subjects
from rules.genius.analysis.subjects import Subject
from rules.genius.dice import notation
from rules.genius.sheet import typed_options
from rules.genius.sheet.genius import Held
from rules.genius.sheet.items import UNNAMED_FAULT
from rules.genius.sheet.wonder import Hands
from rules.genius.variables import spelling, table
from tests.dice import seeded
from tests.examples import read_sheet
from tests.rules.genius.lab import gadget, parts, tobias, use


def holding(**fields):
    owner = tobias(wonders=(gadget(**fields),))
    return Held(owner=owner, wonder=owner.sheet.wonders[0])


@pytest.mark.parametrize(
    ("typed", "written", "total"),
    [
        ("fragile, mania cost 2, Runs on tea +1", "Fragile, Mania Cost 2, Runs on tea +1", 4),
        ("None", "none", 0),
        ("FRAGILE;\nbasilisk,", "Fragile, Basilisk", 3),
        ("charge up 5 min, slow reload 1h", "Charge-up (5 minutes), Slow Reload (1 hour)", 9),
        ("chargeup +7", "Charge-up (1 day)", 7),
        ("slow reload 10 - inspiration turns", "Slow Reload (10 - Inspiration turns)", 2),
        ("limited uses", "Limited Uses (Inspiration)", 1),
        ("Limited Uses (one, can’t be reloaded)", "Limited Uses (one), No Reload", 3),
        ("limited uses 1, cannot be reloaded", "Limited Uses (one), No Reload", 3),
        ("grafted: cannot be hidden", "Grafted (cannot be hidden)", 2),
        ("resilient −2, normal looking", "Resilient 2, Normal-Looking", -2),
        ("Mania Cost: 2 points", "Mania Cost 2", 2),
        ("piercing 4, range", "Piercing 4, Range 1", -3),
        ("piercing", "Piercing 3", -1),
        ("fragile (+2)", "Fragile +2", 2),
        ("peculiar requirement: tea", "Peculiar Requirement (tea)", 1),
        ("Heavy Recoil +1, Shiny 0", "Heavy Recoil +1, Shiny +0", 1),
        ("Charge-up time (20 minutes)", "Charge-up (20 minutes)", 4),
        ("charge up time of 1 hour", "Charge-up (1 hour)", 5),
        ("Slow Reload (1 hour, automatic)", "Slow Reload (1 hour) (automatic)", 6),
        (
            "slow reload time: 5 min (by hand, slowly)",
            "Slow Reload (5 minutes) (by hand, slowly)",
            4,
        ),
        ("Grafted (left arm; obvious)", "Grafted (cannot be hidden) (left arm)", 2),
        ("Basilisk Effect, In Pill Form", "Basilisk, Pill Form", 2),
        ("basilisk effect (mirrors), is fragile", "Basilisk (mirrors), Fragile", 3),
        ("Resilient (2 ranks), range (level 3)", "Resilient 2, Range 3", -5),
        ("Basilisk, Basilisk Effect +1", "Basilisk, Basilisk Effect +1", 3),
        ("limited, legs, basil", "Limited, Legs, Basilisk", -1),
    ],
)
def test_reading(typed, written, total):
    variables = spelling.read(typed)
    assert spelling.write(variables) == written
    assert sum(one.modifier for one in variables) == total
    assert spelling.read(written) == variables


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("grafted, integral", "Grafted and Integral exclude each other"),
        ("pill form, limited uses", "exclude each other"),
        ("fragile, Fragile", "given twice"),
        ("fragle", "Did you mean Fragile"),
        ("runs on tea", "with its modifier"),
        ("charge-up 3", "3 turns, 30 seconds"),
        ("charge-up (1 hour, 30 minutes)", "3 turns, 30 seconds"),
        ("charge-up (1 hour, 1 day)", "3 turns, 30 seconds"),
        ("resilient +2", "with no sign"),
        ("mania cost 0", "from 1 to 20"),
        ("mania cost 99", "from 1 to 20"),
        ("fragile 2", "takes no number"),
        ("no reload", "Limited Uses"),
        ("Odd +99", "20"),
        ("Odd) +1", "bracket"),
        (",", "commas"),
    ],
)
def test_what_cannot_be_read(typed, cause):
    with pytest.raises(RuleError, match=cause):
        spelling.read(typed)


def test_whatever_is_read_is_stored_without_changing():
    chance, read = random.Random(1), 0
    words = [*table.KNOWN, "tea", "(", ")", "(tea)", ":", ",", ",", "2", "+1", "-2", "0", "one"]
    for _ in range(3000):
        variables = None
        with suppress(RuleError):
            variables = spelling.read(" ".join(chance.choices(words, k=chance.randint(1, 4))))
        if variables:
            read += 1
            assert spelling.read(spelling.write(variables)) == variables
    assert read > 300


@pytest.mark.parametrize(
    ("size", "modifier", "durability"),
    [(0, -2, 0), (1, -1, 1), (2, 0, 1), (3, 0, 2), (5, 1, 2), (9, 2, 3), (25, 3, 4), (30, 4, 5)],
)
def test_size(size, modifier, durability):
    wonder = gadget(size=size, variables="none")
    assert (wonder.core_modifier, wonder.structure) == (modifier, size + durability)
    assert gadget(size=size, variables="fragile").structure == size


def test_variables_reach_the_form_the_weapon_and_the_armor():
    implant = gadget(variables="grafted, concealed")
    assert (implant.form, implant.concealed) == ("grafted", True)
    plain = typed_options.altered_wonder(implant, tobias(), "none")
    assert (plain.form, plain.concealed) == ("ordinary", False)
    with pytest.raises(RuleError, match="variables make it concealed"):
        typed_options.altered_wonder(implant, tobias(), concealed=False)
    with pytest.raises(RuleError, match="exclude each other"):
        typed_options.altered_wonder(implant, tobias(), form="internalized")
    gun = gadget(weapon="3L", armor="4", variables="autofire, piercing 2, heavy, bulletproof")
    assert gun.arms == [
        "3L firearms piercing 2 autofire",
        "armor 4 bulletproof defense -1 speed -2",
    ]
    assert gadget(weapon="3L firearms", variables="melee").arms == ["3L weaponry"]


@pytest.mark.parametrize(("variables", "dice"), [(None, 6), ("none", 5), ("basilisk", 7)])
def test_only_a_designed_wonder_has_a_core_modifier(variables, dice):
    held = holding(size=1, variables=variables)
    _, used = use(held, held.owner, Hands.SELF, notation.parse("6"), seeded(1))
    assert used.throw.pool.size == dice


def test_mania_cost_shares_the_turns_limit():
    held = holding(variables="mania cost 2")
    [paid], _ = use(held, held.owner, Hands.SELF, None, seeded(1))
    assert paid.sheet.mania == 2
    with pytest.raises(RuleError, match=r"at most 2 Mania a turn.*Gadget costs 2"):
        use(held, held.owner, Hands.SELF, notation.parse("6 mania 1"), seeded(1))


def test_resilient_helps_against_havoc():
    held = holding(variables="resilient 2")
    contact = Contact(Handling.ORDINARY, False)
    pool = havoc.check(held, held.owner, contact, Clock(), seeded(1)).result.throw.pool
    assert parts(pool) == {"maker's Inspiration": 2, "rank": -2, "Resilient": 6}


@pytest.mark.parametrize("given", ["none", "fragile, Tea +1", "[fragile, mania cost 2]"])
def test_the_sheet_file(given):
    text = f"name: A\nwonders:\n- name: B\n  axiom: skafoi\n  rank: 1\n  variables: {given}"
    _, sheet = read_sheet(text.encode())
    assert sheet.wonders[0].variables == spelling.read(given.strip("[]"))
    assert read_sheet(sheet_file.write("A", sheet))[1] == sheet


def test_analysis_tells_a_designed_wonders_last_cost_and_none_of_its_design():
    design = {"weapon": "3L", "variables": "mania cost 2, Runs on tea +1"}
    held = holding(axiom="katastrofi", faults=[UNNAMED_FAULT], **design)
    [owner], _ = use(held, held.owner, Hands.SELF, None, seeded(1))
    truth = subjects.truth(Subject(name="It", character=owner.id, item=held.wonder.id), owner)
    told = {one.question: one.answer for one in findings.of(truth, exceptional=True)}
    assert told["Mania in its last action"] == "2"
    assert told["Faults"] == "one to ask the GM about"
    assert not any(secret in str(told) for secret in ("tea", "Cost", "3L"))
    for seed in range(20):
        lie = findings.invent(truth, seeded(seed))
        assert (lie.axioms, lie.orphan, lie.spent) == (("katastrofi",), False, 2)
        assert lie.rank != truth.rank

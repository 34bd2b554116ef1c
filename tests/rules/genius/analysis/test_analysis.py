import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import RuleError
from rules.genius.acting import points
from rules.genius.analysis import analysis, findings, subjects
from rules.genius.analysis.analysis import Examination, Study
from rules.genius.analysis.subjects import Facts, Subject, SubjectKind
from rules.genius.dice.pools import Pool
from rules.genius.sheet.genius import Held
from tests.dice import ScriptedDice, hits, seeded
from tests.examples import RULES, actor
from tests.rules.genius.lab import gadget, tobias

TOBIAS, FRESH = tobias(), Study(chapter=1, scene=1, analyst=2, subject=1)
FACTS = Facts(
    rank=3,
    axioms=["katastrofi"],
    support=["skafoi"],
    orphan=True,
    transgressive=True,
    mania=7,
    spent=2,
    rating=5,
    faults=["Leaks"],
    creator="Moreau",
    creator_known=True,
    influences=["exelixi"],
    idea="Phlogiston",
    catalyst="Klagen",
    foundation="Progenitor",
    unmada=True,
    void="Apathy",
)
WONDER = {"Rank": "3", "Primary Axiom": "Katastrofi", "Support Axioms": "Skafoi", "Orphan": "yes"}
INNARDS, MANIA = {"Faults": "Leaks", "Creator": "Moreau"}, {"Mania held": "7"}
CALLING = {"Catalyst": "Klagen", "Foundation": "Progenitor", "Highest Axiom": "Katastrofi"}


def study(kind, size, dice, earlier=FRESH, others=(), **facts):
    truth, pool = FACTS.but(kind=SubjectKind(kind), **facts), Pool.of("", size)
    return analysis.examine(TOBIAS, Subject(name="It"), truth, pool, earlier, others, dice)


def told(result):
    return {one.question: one.answer for one in result.findings}


def fooled(seed):
    """A 1 on the chance die, then whatever the lie needs."""
    first, rest = iter([1]), seeded(seed)
    return lambda sides: next(first, None) or rest(sides)


@pytest.mark.parametrize(
    ("kind", "nature", "plain", "more"),
    [
        ("wonder", "a wonder", WONDER, INNARDS),
        ("automaton", "a wonder: an automaton", WONDER, INNARDS | MANIA),
        ("mane", "a mane", {}, {"Born of": "Phlogiston"} | MANIA),
        ("larva", "a Larva", {"Transgressive": "yes"}, {}),
        ("capacitor", "a capacitor", MANIA, {}),
        ("genius", "a genius", {"Inspiration": "medium"}, CALLING | {"Unmada": "yes"} | MANIA),
        ("clockstopper", "a Clockstopper", {"Acedia": "medium"}, {"Highest Void": "Apathy"}),
        ("mortal", "nothing wondrous", {}, {}),
    ],
)
def test_exactly_the_facts_of_each_degree(kind, nature, plain, more):
    plain = plain | {"It is": nature, "Mania in its last action": "2"}
    assert told(study(kind, 5, ScriptedDice(*hits(4, 5)))[1]) == plain
    exceptional = told(study(kind, 5, ScriptedDice(*hits(5, 5)))[1])
    assert exceptional == plain | more | {"Axioms at work on it": "Exelixi"}


def test_an_unknown_creator_stays_unknown():
    _, result = study("wonder", 5, ScriptedDice(*hits(5, 5)), creator_known=False)
    assert "Moreau" not in result.for_players().model_dump_json()


def test_the_bands():
    assert list(map(subjects.band, range(11))) == ["", *["low"] * 3, *["medium"] * 3, *["high"] * 4]


@pytest.mark.parametrize(
    ("examination", "subject", "kind", "size"),
    [
        ({}, {}, "wonder", 4),
        ({"touch": False}, {}, "wonder", 2),
        ({"hasty": True}, {}, "wonder", 2),
        ({"gizmo": Held(owner=TOBIAS, wonder=gadget(axiom="apokalypsi", rank=3))}, {}, "wonder", 7),
        ({}, {"rarity": "unique"}, "wonder", 1),
        ({}, {"rarity": "common"}, "wonder", 5),
        ({}, {}, "genius", 6),
        ({}, {"cover": 1}, "wonder", 3),
        ({}, {"cover": 3}, "wonder", 1),
    ],
)
def test_the_modifiers(examination, subject, kind, size):
    truth, subject = FACTS.but(kind=SubjectKind(kind)), Subject(name="It", **subject)
    assert analysis.pool_for(actor(TOBIAS), subject, truth, Examination(**examination)).size == size


def test_a_failure_locks_the_subject():
    failed, result = study("wonder", 2, ScriptedDice(2, 2))
    assert result.findings == ()
    with pytest.raises(RuleError, match="until the next scene"):
        study("wonder", 9, ScriptedDice(), failed)


def test_a_second_look_rolls_only_with_a_larger_pool_and_keeps_the_better():
    first, _ = study("capacitor", 3, ScriptedDice(*hits(1, 3)))
    assert told(study("capacitor", 3, ScriptedDice(), first, mania=4)[1])["Mania held"] == "4"
    second, _ = study("capacitor", 4, ScriptedDice(*hits(0, 4)), first)
    third, _ = study("capacitor", 5, ScriptedDice(*hits(5, 5)), second)
    assert (second.outcome, third.outcome) == ("success", "exceptional success")


def test_a_lie_is_stable_shared_and_moves_with_the_truth():
    lied_to, lie = study("capacitor", 0, fooled(1))
    assert told(study("capacitor", 5, ScriptedDice(*hits(5, 5)), lied_to)[1]) == told(lie)
    assert told(study("capacitor", 0, ScriptedDice(1), others=[lied_to])[1]) == told(lie)
    later = told(study("capacitor", 0, ScriptedDice(), lied_to, mania=9)[1])
    assert int(later["Mania held"]) == int(told(lie)["Mania held"]) + 2


@given(st.sampled_from(SubjectKind), st.integers(0, 999), st.integers(0, 30), st.integers(1, 5))
def test_a_lie_is_false_and_is_just_what_a_success_on_something_else_gives(kind, seed, mania, rank):
    lied_to, lie = study(kind, 0, fooled(seed), mania=mania, rank=rank)
    assert lie.findings != findings.of(lied_to.lie.truth, exceptional=False)
    double = Facts.model_validate(lied_to.lie.told.model_dump())
    _, success = study(double.kind, 1, ScriptedDice(8), **double.model_dump(exclude={"kind"}))
    assert lie.for_players() == success.for_players()


def test_a_sheet_on_show():
    genius = tobias("unmada", wonders=(gadget(form="internalized", installed=True),))
    genius = points.pay(genius.having(mania=6), RULES, mania=2)
    facts = subjects.truth(subjects.linked(Subject(name="Him"), genius, None), genius)
    answers = [one.answer for one in findings.of(facts, exceptional=True)]
    assert answers[:5] == ["a genius", "low", "2", "Exelixi", "Staunen"]
    assert answers[5:] == ["Progenitors", "Automata, Exelixi", "yes", "4"]

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.durations import DAY
from rules.errors import RuleError
from rules.genius import explosion, unmada
from rules.genius.mania import capacitors, mania
from rules.genius.mania.mania import Habits, ManiaSource
from rules.genius.sheet import inventory
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.items import Capacitor
from rules.genius.unmada import Drawn, UnmadaCheck
from rules.genius.workshop import building
from rules.genius.workshop.building import BuildEffort
from tests.dice import ScriptedDice, hits, seeded
from tests.examples import RULES, actor, vesna
from tests.rules.genius.lab import parts, tobias

[FLASK] = tobias().sheet.capacitors
TABLE = {0: 3, 1: 6, 2: 10, 3: 10, 4: 15, 5: 15, 6: 20, 11: 20, 12: 25, 29: 25, 30: None, 100: None}


def transfer(giver, taker, amount):
    return mania.transfer(SheetActor.of(giver, RULES), SheetActor.of(taker, RULES), amount)


def build(genius, dice, modifier=0, by_gm=False, **fields):
    new = Capacitor(name="Jar", **fields)
    builder = SheetActor.of(genius, RULES, by_gm=by_gm)
    records = building.build_capacitor(builder, new, BuildEffort(modifier=modifier), dice)
    return records[0].changed[0], records[0].result, records[-1].changed[-1]


@pytest.mark.parametrize(("size", "most"), TABLE.items())
def test_the_size_table_and_the_explosion(size, most):
    assert Capacitor(name="Jar", size=size).capacity == most
    dice = ScriptedDice(1, *hits(0, most or 0))
    after, _, blast = build(tobias(), dice, modifier=-20, size=size)
    assert not dice.left
    assert (blast.dice, after.sheet.capacitors) == (most, (FLASK,))


@pytest.mark.parametrize(
    ("kind", "skill"),
    [
        ("capacitor", "Science"),
        ("codex", "Academics"),
        ("compressor", "Crafts"),
        ("catabolizer", "Medicine"),
        ("compounder", "Computer"),
    ],
)
def test_each_kind_has_its_skill_and_binds_nothing(kind, skill):
    after, result, _ = build(tobias("computer 4"), lambda _: 8, kind=kind)
    assert list(parts(result.throw.pool))[2] == skill
    assert (after.sheet.capacitors[1].kind, after.most_mania(RULES)) == (kind, 5)


def test_a_compounder_under_computer_4_takes_the_gm():
    with pytest.raises(RuleError, match="the GM can run"):
        build(tobias("computer 3"), ScriptedDice(), kind="compounder")
    _, result, _ = build(tobias("computer 3"), seeded(1), by_gm=True, kind="compounder")
    assert parts(result.throw.pool)["Computer"] == 3


def test_an_explosion_is_lethal():
    after, _ = explosion.scorch(
        SheetActor.of(tobias(), RULES), explosion.Blast(dice=6), ScriptedDice(*hits(4, 6))
    )
    assert after.track.damage.lethal == 4


@pytest.mark.parametrize(
    ("move", "traits", "held", "amount", "cause"),
    [
        (capacitors.charge, "", 0, 3, "at most 2 Mania a turn"),
        (capacitors.charge, "", 9, 2, "room for only 1"),
        (capacitors.charge, "mania 1", 0, 2, "has 1 Mania"),
        (capacitors.draw, "mania 0", 9, 3, "at most 2 Mania a turn"),
        (capacitors.draw, "", 9, 2, "room for only 1"),
        (capacitors.draw, "mania 0", 1, 2, "holds only 1"),
    ],
)
def test_moves_that_are_refused(move, traits, held, amount, cause):
    with pytest.raises(RuleError, match=cause):
        move(actor(tobias(traits)), FLASK.but(mania=held), amount)


def test_each_draw_beyond_the_safe_limit_is_checked_against_all_the_excess():
    drawn, penalties = Drawn(chapter=1, scene=1, character=2), []
    for amount in (1, 1, 1, 2):
        drawn, check = unmada.take_in(tobias(), drawn, amount, RULES)
        penalties.append(check and check.penalty)
    assert penalties == [None, None, -1, -3]


def test_wounds_do_not_touch_an_unmada_check():
    check = UnmadaCheck(character=2, penalty=-1, cause="")
    *_, record = unmada.roll(check, tobias("lethal 7"), RULES, ScriptedDice(8))
    pending, result = next(iter(record.changed), None), record.result
    assert (pending, parts(result.throw.pool)) == (None, {"Inspiration": 2, "excess Mania": -1})


@pytest.mark.parametrize(("events", "left"), [(1, 8), (3, 6), (20, 0)])
def test_havoc_leaks_a_point_each_time(events, left):
    assert capacitors.havoc(tobias(), FLASK, events).changed[0].sheet.capacitors[0].mania == left


def test_a_generator_lasts_ten_times_as_long():
    powered = capacitors.power(actor(tobias("automata 1")), FLASK, 3, DAY)
    [after], result = powered.changed, powered.result
    assert (result.minutes, after.sheet.capacitors[0].mania) == (30 * DAY, 6)
    with pytest.raises(RuleError, match="needs Automata 1"):
        capacitors.power(actor(tobias("automata 0")), FLASK, 1, DAY)


def test_talking_passes_the_summed_inspiration():
    giver, taker, _ = transfer(tobias("mania 5"), vesna("mania 0"), 5)
    assert (giver.sheet.mania, taker.sheet.mania) == (0, 5)
    with pytest.raises(RuleError, match="at most 5"):
        transfer(vesna(), tobias("mania 0"), 6)


@pytest.mark.parametrize(("source", "gained"), [(ManiaSource.RANT, 6), (ManiaSource.EDITING, 5)])
def test_ranting_and_editing_come_once_a_day(source, gained):
    genius, habits, _ = mania.indulge(
        SheetActor.of(vesna("mania 0, unmada"), RULES), Habits(), source, 1, None
    )
    assert genius.sheet.mania == gained
    with pytest.raises(RuleError, match="once a day"):
        mania.indulge(SheetActor.of(genius, RULES), habits, source, 1, None)
    assert (
        mania.indulge(SheetActor.of(genius, RULES), habits, source, 2, None)[0].sheet.mania
        == 2 * gained
    )


@pytest.mark.parametrize(
    ("typed", "source"),
    [
        ("Ranting at Bond", ManiaSource.RANT),
        ("deep-inspiration", "Deep Inspiration"),
        ("a grant", None),
    ],
)
def test_sources_as_typed(typed, source):
    assert mania.source_in(typed) == source


MOVES = st.tuples(
    st.sampled_from(["charge", "draw", "give", "transfer"]),
    st.booleans(),
    st.integers(0, 2),
    st.integers(1, 4),
)


@given(st.lists(MOVES, min_size=10, max_size=40))
def test_no_sequence_of_moves_makes_or_loses_mania(moves):
    jars = Capacitor(name="Leyden Flask", size=0, mania=2), Capacitor(name="Vault", size=30)
    pair = [tobias(), inventory.add(inventory.add(vesna(), jars[0]), jars[1])]
    for move, swap, index, amount in moves:
        mover, other = pair = pair[::-1] if swap else pair
        own = mover.sheet.capacitors
        with contextlib.suppress(RuleError):
            if move == "transfer":
                pair = transfer(mover, other, amount)[:2]
            elif own and move == "give":
                jar = own[index % len(own)]
                pair = capacitors.give(actor(mover), jar, other, plays_both=True).changed
            elif own:
                moved = getattr(capacitors, move)(actor(mover), own[index % len(own)], amount)
                pair = [*moved.changed, other]
        sheets = [genius.sheet for genius in pair]
        assert sum(s.mania + sum(jar.mania for jar in s.capacitors) for s in sheets) == 27
        assert all(0 <= one.sheet.mania <= one.most_mania(RULES) for one in pair)

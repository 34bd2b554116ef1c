import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.campaign import Campaign
from rules.clock import Clock
from rules.consequences import OnLinkedSheets
from rules.errors import RuleError
from rules.genius.battle import attack_conditions, conditions, endings, initiative, turns
from rules.genius.battle.targets import Target
from rules.genius.conditions import spelling
from rules.genius.sheet import injury
from rules.model import DocumentChange
from tests.dice import ScriptedDice, hits
from tests.examples import RULES, actor, vesna
from tests.rules.genius.conditions.arena import arena, next_turn, next_up, who


def given_to(fight, name, *typed, **options):
    target = Target.of_row(fight, who(fight, name), who(fight, name).row.count)
    added = conditions.add(target, spelling.read(*typed, **options), Clock())
    return fight.with_documents(added.changed)


def bearing(*typed, **options):
    new = spelling.read(*typed, **options)
    return conditions.add(Target.of_sheet(actor(vesna())), new, Clock()).changed[0]


def called(fight, times):
    order = []
    for _ in range(times):
        fight = next_up(fight).fight
        order.append(fight.up.row.name)
    return order


@pytest.mark.parametrize(
    ("typed", "span"),
    [
        ("3 Turns", ("turns", 3)),
        ("3", ("turns", 3)),
        ("a round", ("turns", 1)),
        ("until the end of the scene", ("scene", 0)),
        ("1 day", ("day", 0)),
        ("", ("until removed", 0)),
    ],
)
def test_how_long_as_people_type_it(typed, span):
    read = spelling.read("Sick", lasts=typed)
    assert (read.lasts, read.turns) == span


@pytest.mark.parametrize("typed", ["0 turns", "101 turns", "2 days", "-1", "soon"])
def test_a_time_that_cannot_be_counted_is_refused(typed):
    with pytest.raises(RuleError):
        spelling.read("Sick", lasts=typed)


@pytest.mark.parametrize(
    ("to", "reached"),
    [("", 3), ("Dex + animal ken", 2), ("physical", 1), ("wits str", 1), ("Defence", 0)],
)
def test_a_condition_reaches_the_pools_that_it_names(to, reached):
    sick = bearing("Sick", -1, to=to)
    traits = ("dexterity", "strength"), ("animal ken",), ("intelligence",)
    pools = [actor(sick).pool(*some) for some in traits]
    assert sum(part.label == "Sick" for pool in pools for part in pool.parts) == reached


def test_staying_conscious_is_no_action_so_a_condition_must_name_it():
    stamina = vesna().sheet.attributes["stamina"]
    for to, size in ("", stamina), ("stamina", stamina + 2):
        _, reeled = injury.stay_conscious(
            actor(bearing("Tough", 2, to=to)), ScriptedDice(*hits(1, of=size))
        )
        assert reeled.throw.pool.size == size


@pytest.mark.parametrize(("name", "presses"), [("Vesna", 7), ("Brute", 5)])
def test_two_turns_do_not_count_one_under_way(name, presses):
    fight = given_to(arena(), name, "Sick", lasts="2 turns")
    for _ in range(presses):
        assert who(fight, name).actor.conditions
        advance = next_up(fight)
        fight = advance.fight
    assert not who(fight, name).actor.conditions
    assert advance.events[0].result.summary() == f"Conditions: Sick ends for {name}"


def test_the_stunned_lose_one_action_and_the_knocked_out_as_many_as_the_damage():
    assert called(given_to(arena(), "Brute", "stunned"), 3) == ["Thugs", "Vesna", "Brute"]
    fight = arena()
    fight = fight.now(attack_conditions.knock_out(fight.battle, 2, 2))
    assert called(fight, 5) == ["Thugs", "Vesna", "Thugs", "Vesna", "Brute"]


def test_a_stun_costs_an_action_that_has_not_been_used_yet():
    assert called(given_to(arena(), "Vesna", "stunned"), 3) == ["Brute", "Thugs", "Vesna"]
    fight = arena()
    dodged = given_to(fight.now(fight.battle.with_row(2, action="dodge")), "Brute", "stunned")
    assert called(dodged, 5) == ["Thugs", "Vesna", "Thugs", "Vesna", "Brute"]


def test_turns_pass_for_those_who_are_down():
    fight = given_to(arena(), "Brute", "Sick", lasts="1 turn")
    assert not who(
        next_turn(fight.now(fight.battle.with_row(2, count=0))), "Brute"
    ).actor.conditions


@given(st.lists(st.sampled_from(["", "helpless", "stunned", "surprised"]), min_size=3, max_size=3))
def test_one_press_never_calls_someone_with_no_action_or_ends_two_turns(kinds):
    fight = arena()
    for name, kind in zip(("Vesna", "Brute", "Thugs"), kinds, strict=True):
        fight = given_to(fight, name, kind) if kind else fight
    for _ in range(5):
        before, fight = fight, next_up(fight).fight
        assert fight.battle.turn - before.battle.turn <= 1
        assert not (fight.up and fight.up.actor.conditions)


def test_a_delayer_keeps_the_place_where_they_acted():
    def changed(fight, battle):
        return turns.go_on(fight, fight.now(battle), Clock(), ScriptedDice()).fight

    fight = arena()
    fight = changed(fight, initiative.delay(fight))
    fight = changed(fight, initiative.step_in(fight.battle, who(fight, "Vesna").row))
    assert called(fight, 5) == ["Vesna", "Thugs", "Brute", "Vesna", "Thugs"]
    assert who(next_up(fight).fight, "Vesna").row.score == who(fight, "Brute").row.score


@pytest.mark.parametrize(
    ("hidden", "score_of"), [(["Thugs"], "Brute"), (["Brute", "Thugs"], "Vesna")]
)
def test_a_delayer_never_takes_a_hidden_rows_score(hidden, score_of):
    battle = arena().battle
    rows = {row.name: row.but(hidden=row.name in hidden) for row in battle.rows}
    moved = initiative.move_below(
        battle.but(rows=tuple(rows.values())), rows["Vesna"], rows["Thugs"].id
    )
    assert len({row.score for row in rows.values()}) == len(rows)
    assert moved.row(rows["Vesna"].id).score == rows[score_of].score


@pytest.mark.parametrize(
    ("lasts", "now", "ends"),
    [
        ("day", Clock(day=30, scene=2), True),
        ("day", Clock(chapter=2), False),
        ("chapter", Clock(day=30, scene=2), False),
        ("scene", Clock(own_scenes={7: 2}), False),
        ("scene", Clock(chapter=2), True),
        ("3 turns", Clock(scene=2), True),
    ],
)
def test_the_clock_ends_a_condition_however_far_it_jumps(lasts, now, ends):
    campaign = Campaign(name="Game", system="genius", gms=())
    [effect] = endings.follow(DocumentChange(campaign, campaign.but(clock=now)), RULES)
    assert isinstance(effect, OnLinkedSheets)
    assert bool(list(effect.step(bearing("Sick", lasts=lasts)))) == ends

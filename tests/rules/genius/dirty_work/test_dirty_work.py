import pytest

from rules.errors import RuleError
from rules.genius.beholden import beholden
from rules.genius.beholden.ledger import Ledger
from rules.genius.dice import odds
from rules.genius.dice.pools import Outcome
from rules.genius.dirty_work import dirty_work
from rules.genius.dirty_work.dirty_work import Sender
from rules.genius.dirty_work.job import Circumstance, Job, size_modifier
from rules.genius.sheet.actor import SheetActor
from tests.dice import ScriptedDice, hits
from tests.examples import RULES, vesna

KEY = vesna().sheet.beholden[0].id


def sender(genius=None, rules=RULES, **ledger):
    return Sender(SheetActor.of(genius or vesna(), rules), Ledger(id=1, chapter=1, **ledger))


def job(**terms):
    usual = {"activity": "surveillance", "target": "guard", "approved": True}
    return Job(character=1, group=KEY, **usual | terms)


def resolve(terms, faces, by=None):
    dice = ScriptedDice(*faces)
    resolved = dirty_work.resolve(terms, by or sender(), dice)
    assert not dice.left
    return resolved


def assert_modifier(terms, modifier):
    """Prowess 4 and an adjustment of +10 keep the pool real, so every die of it is thrown."""
    size = 14 + modifier
    *_, done = resolve(terms.but(modifier=10), hits(0, of=size))
    assert done.throw.pool.size == size


@pytest.mark.parametrize(
    ("target", "modifier"),
    {"citizen": 1, "guard": 0, "trained": -1, "elite": -2, "city": -3, "national": -4}.items(),
)
def test_targets(target, modifier):
    assert_modifier(job(target=target), modifier)


@pytest.mark.parametrize("target", ["beholden", "orphan", "genius"])
@pytest.mark.parametrize("rating", [0, 1, 5])
def test_rated_targets_cost_their_rating(target, rating):
    assert_modifier(job(target=target, rating=rating), -rating)


@pytest.mark.parametrize(
    ("activity", "modifier"),
    [
        ("surveillance", 0),
        ("harrying", -1),
        ("theft", -2),
        ("destruction", -3),
        ("strike", -3),
        ("assassination", -4),
        ("kidnapping", -5),
    ],
)
def test_activities(activity, modifier):
    assert_modifier(job(activity=activity), modifier)


@pytest.mark.parametrize(
    ("more", "fewer", "modifier"),
    [
        (4, 4, 0),
        (7, 5, 0),
        (3, 2, 1),
        (7, 4, 1),
        (2, 1, 2),
        (8, 3, 2),
        (3, 1, 3),
        (7, 2, 3),
        (4, 1, 4),
        (8, 1, 4),
    ],
)
def test_numbers(more, fewer, modifier):
    assert_modifier(job(sent=more, opposition=fewer), modifier)
    assert_modifier(job(sent=fewer, opposition=more), -modifier)


@pytest.mark.parametrize(("edge", "modifier"), [(1500, 1), (2000, 2), (3000, 3), (4000, 4)])
def test_the_edges_between_ratios_are_exact(edge, modifier):
    assert [size_modifier(n, 1000).dice for n in (edge - 1, edge)] == [modifier - 1, modifier]
    assert [size_modifier(1000, n).dice for n in (edge - 1, edge)] == [1 - modifier, -modifier]


@pytest.mark.parametrize(
    ("circumstance", "modifier"),
    {"unclear": -1, "unfamiliar": -1, "unsuited": -2, "specialized": 1, "public": -2}.items(),
)
def test_suggested_modifiers(circumstance, modifier):
    assert_modifier(job(circumstances=[circumstance]), modifier)


def test_modifiers_add_up_with_wonders():
    assert_modifier(job(circumstances=list(Circumstance), wonder_rank=3), -2)


def test_the_books_theft_from_the_police_is_minus_five():
    assert_modifier(job(activity="theft", target="elite", opposition=12), -5)


def test_a_success_spends_a_use_and_the_mania():
    genius, ledger, done = resolve(job(mania=2), hits(4, of=5), sender(penalty=-1))
    assert (done.outcome, ledger.uses, ledger.penalty) == (Outcome.SUCCESS, {KEY: 1}, -1)
    assert genius.sheet.mania == 10


def test_failures_accumulate():
    _, ledger, done = resolve(job(), hits(0, of=3), sender(penalty=-1, uses={KEY: 1}))
    assert (done.outcome, ledger.uses, ledger.penalty) == (Outcome.FAILURE, {KEY: 2}, -2)
    assert done.may_execute


def test_an_exceptional_success_is_free_and_clears_the_penalty():
    _, ledger, done = resolve(job(mania=3), hits(5, of=5), sender(penalty=-2, uses={KEY: 2}))
    assert (done.outcome, ledger.uses, ledger.penalty) == (Outcome.EXCEPTIONAL, {KEY: 2}, 0)


def test_a_dramatic_failure_locks_out_and_leaves_a_dot_owed_past_the_chapter():
    _, ledger, done = resolve(job(activity="kidnapping"), [1])
    assert done.outcome is Outcome.DRAMATIC_FAILURE
    assert (
        ledger == sender(uses={KEY: 1}, penalty=-1, failed=True, locked_out=True, owed=[KEY]).ledger
    )
    assert ledger.as_of(2) == Ledger(id=1, chapter=2, owed=[KEY])


def test_a_safe_job_throws_nothing_and_spends_only_a_use():
    genius, ledger, done = resolve(job(safe=True, mania=2), [], sender(executed=True))
    assert (done.outcome, ledger.uses, genius.sheet.mania) == (Outcome.SUCCESS, {KEY: 1}, 12)


@pytest.mark.parametrize(
    ("terms", "by", "cause"),
    [
        (job(), sender(uses={KEY: 3}), "no uses left"),
        (job(), sender(locked_out=True), "until the next chapter"),
        (job(), sender(owed=[KEY]), "must first lose a dot"),
        (job(sent=9), sender(), "8 heads"),
        (job(mania=4), sender(), "at most 3 Mania"),
        (job(mania=2), sender(vesna("mania 1")), "has 1 Mania"),
    ],
)
def test_refusals_hold_at_the_proposal_and_at_the_roll(terms, by, cause):
    with pytest.raises(RuleError, match=cause):
        dirty_work.propose(terms, by)
    with pytest.raises(RuleError, match=cause):
        resolve(terms, [], by)


def test_wounds_reach_the_intimidation_roll_but_not_the_job():
    by = sender(vesna("bashing 6, intimidation 0"), executed=True)
    *_, done = resolve(job(), [1, *hits(0, of=4)], by)
    assert done.intimidation.outcome is Outcome.DRAMATIC_FAILURE
    assert done.throw.pool.size == 4


def test_after_an_execution_intimidation_adds_dice_and_failure_adds_no_penalty():
    _, ledger, done = resolve(job(), [*hits(3, of=5), *hits(0, of=7)], sender(executed=True))
    assert (done.outcome, ledger.penalty, done.may_execute) == (Outcome.FAILURE, 0, False)


def test_the_odds_include_the_intimidation_roll():
    # Every success of one exploding die multiplies the chance of failure by 0.7.
    one_die = 0.7 + 0.3 * 0.9 * 0.7 / (1 - 0.1 * 0.7)
    chances = dirty_work.brief(job(), sender(executed=True)).chances
    assert odds.to_succeed(chances[1]) == pytest.approx(1 - 0.7**5 * one_die**5)


@pytest.mark.parametrize(
    ("activity", "target", "rating", "warned"),
    [
        ("assassination", "genius", 3, True),
        ("kidnapping", "genius", 4, True),
        ("kidnapping", "genius", 2, False),
        ("theft", "genius", 5, False),
        ("assassination", "orphan", 5, False),
    ],
)
def test_killing_or_capturing_an_equal_is_held_for_a_warning(activity, target, rating, warned):
    terms = job(activity=activity, target=target, rating=rating, approved=False)
    once = dirty_work.approve(terms, sender())
    assert once.approved is not warned
    assert dirty_work.approve(once, sender()).approved
    unwatched = sender(rules=RULES.but(dirty_work_approval=False))
    assert dirty_work.propose(terms, unwatched).approved is not warned


def lose(loss, heads_lost=None, group=None, **ledger):
    genius = vesna()
    [old] = genius.sheet.beholden
    new = old.but(**group or {})
    genius = beholden.replace(genius, old, new)
    return beholden.lose(genius, sender(**ledger).ledger, new, loss, RULES, heads_lost)


@pytest.mark.parametrize(
    ("number", "heads", "left"),
    [(5, None, 29), (4, None, 11), (3, None, 5), (2, None, 1), (3, 8, 5), (3, 5, 4), (3, 1, 1)],
)
def test_losing_number_thins_the_heads(number, heads, left):
    genius, ledger, _ = lose("number", group={"number": number, "heads": heads}, owed=[KEY])
    [group] = genius.sheet.beholden
    assert (group.number, group.heads, ledger.owed) == (number - 1, left, ())


def test_an_execution_clears_the_penalty_but_not_a_lock_out():
    genius, ledger, lost = lose("execution", 1, failed=True, penalty=-2, locked_out=True)
    [group] = genius.sheet.beholden
    assert (group.number, group.heads, lost.heads_lost) == (2, 7, 1)
    assert (ledger.penalty, ledger.executed, ledger.locked_out) == (0, True, True)


def test_at_number_zero_the_group_is_gone_with_its_debt():
    genius, ledger, lost = lose("execution", group={"number": 1}, failed=True, owed=[KEY])
    assert (genius.sheet.beholden, ledger.owed, lost.gone) == ((), (), True)


@pytest.mark.parametrize(
    ("loss", "state", "cause"),
    [
        ("execution", {}, "no failure this chapter"),
        ("execution", {"failed": True, "executed": True}, "already made an example"),
        ("number", {}, "owe no dot"),
        ("prowess", {"owed": [KEY], "group": {"prowess": 0}}, "no Prowess to lose"),
        ("number", {"owed": [KEY], "heads_lost": 8}, "0 to 7 heads"),
    ],
)
def test_losses_that_are_refused(loss, state, cause):
    with pytest.raises(RuleError, match=cause):
        lose(loss, **state)

import pytest

from rules.clock import Clock
from rules.errors import RuleError
from rules.genius.surgery import surgery
from rules.genius.surgery.operation import Crew, Operation, SurgeryPlan
from rules.genius.track import Damage
from tests.dice import ScriptedDice, hits
from tests.examples import RULES, vesna
from tests.rules.genius.lab import gadget, gadget_of, parts, tobias

STAMINA = hits(1, 3)
BOTCHED = {"installed": True, "botched": True}
PRESENT = (
    gadget(name="Arm", form="grafted", **BOTCHED),
    gadget(name="Eye", form="internalized", installed=True),
    gadget(name="Spare", form="internalized"),
)


def plan(traits="", wonder=None, others=(), installer=None, patient=None, **choices):
    genius = tobias(traits, wonders=(gadget(**{"form": "internalized"} | (wonder or {})), *others))
    patient, installer = patient or genius, installer or genius
    placed = genius.sheet.wonders[0]
    operation = Operation(wonder=placed.id, patient=patient.id, installer=installer.id, **choices)
    return SurgeryPlan(operation, genius, patient, installer, RULES)


def operate(planned, dice):
    _, record, *_ = surgery.operate(planned, Clock(), dice)
    return record.changed, record.result


def test_the_pool_is_itemised():
    assert parts(plan().pool) == {
        "Inspiration": 2,
        "Intelligence": 4,
        "Medicine": 4,
        "Laboratory Equipment": 3,
        "self-installation with Automata": -2,
    }


@pytest.mark.parametrize(
    ("given", "size", "conscious"),
    [
        ({}, 11, False),
        ({"conscious": True}, 11, True),
        ({"traits": "automata 0"}, 8, True),
        ({"speed": "minute"}, 7, False),
        ({"speed": "turn"}, 5, False),
        ({"wonder": {"form": "formulation"}}, 8, False),
        ({"others": PRESENT}, 9, False),
        ({"traits": "lethal 6"}, 10, False),
        ({"willpower": True}, 14, False),
        ({"installer": vesna()}, 12, False),
        ({"installer": vesna("inspiration 0")}, 9, False),
        ({"crew": Crew(name="Staff", attribute=3, skill=2)}, 9, False),
        ({"crew": Crew(name="Staff", attribute=3, skill=0)}, 4, False),
        ({"wonder": BOTCHED, "removing": True}, 11, False),
    ],
)
def test_substitutions_and_modifiers(given, size, conscious):
    assert (plan(**given).pool.size, plan(**given).conscious) == (size, conscious)


@pytest.mark.parametrize(
    ("given", "level"),
    [({}, 7), ({"modifier": -11}, 5), ({"foolhardy": True}, 5), ({"removing": True}, None)],
)
def test_the_transgression(given, level):
    assert plan(**given).transgression == level


@pytest.mark.parametrize(
    ("removing", "successes", "inside", "botched", "faults", "lethal"),
    [
        (False, 0, True, True, 1, 2),
        (False, 1, True, False, 0, 2),
        (False, 5, True, False, 0, 1),
        (True, 0, True, True, 0, 2),
        (True, 4, False, False, 0, 2),
        (True, 5, True, False, 0, 1),
    ],
)
@pytest.mark.parametrize("conscious", [False, True])
def test_outcomes_and_recovery(removing, successes, inside, botched, faults, lethal, conscious):
    planned = plan(wonder=BOTCHED if removing else {}, removing=removing, conscious=conscious)
    [after], _ = operate(planned, ScriptedDice(*hits(successes, 11), *STAMINA))
    wonder, lethal = gadget_of(after), lethal * (1 + conscious)
    assert (wonder.installed, wonder.botched, len(after.sheet.faults)) == (inside, botched, faults)
    assert after.sheet.damage == Damage(lethal=lethal, bashing=8 - lethal)
    assert after.sheet.track == planned.track_after(exceptional=successes == 5)


@pytest.mark.parametrize("removing", [False, True])
def test_a_dramatic_failure_kills(removing):
    planned = plan(wonder=BOTCHED if removing else {}, removing=removing, modifier=-11)
    [after], result = operate(planned, ScriptedDice(1))
    assert planned.could_kill
    assert (result.state, gadget_of(after).is_digging) == ("dead", True)


@pytest.mark.parametrize(
    ("traits", "rank", "state"), [("", 4, "dying"), ("lethal 6", 5, "dead"), ("", 3, "hurt")]
)
def test_recovery_can_kill(traits, rank, state):
    planned = plan(traits, {"rank": rank}, conscious=True)
    _, result = operate(planned, ScriptedDice(*hits(1, planned.pool.size), *STAMINA))
    assert (result.state, planned.could_kill) == (state, state != "hurt")


def test_a_graft_moves_to_its_host_and_still_binds_its_makers_mania():
    planned = plan(wonder={"form": "grafted"}, patient=vesna())
    (host, maker), _ = operate(planned, ScriptedDice(*hits(1, 13), 8, 2))
    maker = host.applied_to(maker, None)
    assert (gadget_of(maker), maker.most_mania(RULES)) == (None, 10)
    assert (gadget_of(host).maker, host.most_mania(RULES)) == (maker.name, 16)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"wonder": {"form": "ordinary"}}, "does not go into a body"),
        ({"wonder": BOTCHED}, "Take it out first"),
        ({"removing": True}, "not in the body"),
        ({"traits": "automata 0", "conscious": False}, "must be awake"),
        ({"traits": "aggravated 8"}, "is dead"),
        ({"traits": "willpower 0", "willpower": True}, "has 0 Willpower"),
    ],
)
def test_refusals_come_before_any_die(given, cause):
    with pytest.raises(RuleError, match=cause):
        operate(plan(**given), ScriptedDice())


@pytest.mark.parametrize(("successes", "inside"), [(0, True), (1, False), (5, False)])
def test_removing_an_implant_that_works(successes, inside):
    removal = plan(wonder={"installed": True}, removing=True)
    [patient], _ = operate(removal, ScriptedDice(*hits(successes, 11), *STAMINA))
    assert (gadget_of(patient).installed, gadget_of(patient).botched) == (inside, False)

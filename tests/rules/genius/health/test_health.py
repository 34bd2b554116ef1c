import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import durations
from rules.durations import DAY
from rules.errors import RuleError
from rules.genius.sheet import healing, injury
from rules.genius.track import Track, Wound
from tests.dice import ScriptedDice, hits
from tests.examples import actor, vesna

KINDS = {"B": Wound.BASHING, "L": Wound.LETHAL, "A": Wound.AGGRAVATED}


def drawn(track):
    return "".join(box[0].upper() if box else "." for box in track.boxes)


@pytest.mark.parametrize(
    ("blows", "boxes"),
    [
        ("BLA", "ALB."),
        ("BBBBB", "LBBB"),
        ("BBBBL", "LBBB"),
        ("LLLBB", "LLLL"),
        ("LLLLB", "ALLL"),
        ("LLLLL", "ALLL"),
        ("LBBBA", "ALBB"),
        ("LLLLA", "ALLL"),
        ("B" * 12, "AAAA"),
        ("AAAAL", "AAAA"),
    ],
)
def test_the_track_and_its_overflow(blows, boxes):
    track = Track(health=4)
    for blow in blows:
        track = track.wounded(1, KINDS[blow])
    assert drawn(track) == boxes


@given(st.integers(1, 12), st.lists(st.tuples(st.integers(1, 9), st.sampled_from(Wound))))
def test_the_track_keeps_its_size_and_no_box_gets_better(health, blows):
    track = Track(health=health)
    for amount, kind in blows:
        before, track = track, track.wounded(amount, kind)
        assert len(track.boxes) == health >= track.damage.total
        for was, now in zip(drawn(before), drawn(track), strict=True):
            assert ".BLA".index(now) >= ".BLA".index(was)


@pytest.mark.parametrize(
    ("amount", "kind", "faces", "state"),
    [
        (6, "B", [], "hurt"),
        (7, "B", hits(1, of=2), "hurt"),
        (7, "B", hits(0, of=2), "unconscious"),
        (7, "L", [], "dying"),
        (13, "L", [], "dying"),
        (14, "L", [], "dead"),
        (7, "A", [], "dead"),
    ],
)
def test_a_full_track(amount, kind, faces, state):
    dice = ScriptedDice(*faces)
    _, harm = injury.hurt(actor(vesna()), amount, KINDS[kind], "", dice)
    assert (harm.state, list(dice.left)) == (state, [])


@pytest.mark.parametrize(
    ("source", "aggravated"),
    [("fire", 2), ("FIRE", 2), ("a jet of fire!", 2), ("firearm", 0), ("", 0)],
)
def test_a_vulnerability_makes_damage_aggravated(source, aggravated):
    hurt = injury.hurt(
        actor(vesna("vulnerability Fire")), 2, Wound.BASHING, source, ScriptedDice()
    )[0].genius
    assert hurt.sheet.damage.aggravated == aggravated


@pytest.mark.parametrize(
    ("minutes", "boxes"),
    [
        (15, "ALB...."),
        (30 + 2 * DAY - 1, "AL....."),
        (30 + 2 * DAY, "A......"),
        (30 + 9 * DAY, "......."),
    ],
)
def test_rest_heals_from_the_right(minutes, boxes):
    rested, _ = healing.rest(actor(vesna("bashing 2, lethal 1, aggravated 1")), minutes)
    assert drawn(rested.track) == boxes


def test_rest_adds_up_until_a_fresh_serious_wound():
    mending, result = healing.rest(actor(vesna("lethal 1")), DAY)
    assert result.still_needed == DAY
    assert healing.rest(mending, DAY)[0].track.damage.total == 0
    bruised, _ = injury.hurt(mending, 1, Wound.BASHING, "", ScriptedDice())
    with pytest.raises(RuleError, match="takes 15 minutes"):
        healing.rest(bruised, 14)
    assert healing.rest(bruised, DAY + 15)[0].track.damage.total == 0
    cut, _ = injury.hurt(mending, 1, Wound.LETHAL, "", ScriptedDice())
    assert healing.rest(cut, DAY)[0].track.damage.lethal == 2


def test_healing_by_amount_takes_the_lightest_and_wakes_the_unconscious():
    out, _ = injury.hurt(actor(vesna("lethal 6")), 1, Wound.BASHING, "", ScriptedDice(2, 2))
    healed, _ = healing.heal(out, 2, None)
    assert (drawn(healed.track), healed.state) == ("LLLLL..", "hurt")
    assert drawn(healing.heal(out, 2, Wound.LETHAL)[0].track) == "LLLLB.."


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("45 minutes", 45),
        ("1.5h", 90),
        ("a week", 7 * DAY),
        ("2d 6h", 2 * DAY + 360),
        ("1 Day and 5 min", DAY + 5),
    ],
)
def test_spans_of_time(text, minutes):
    assert durations.minutes_in(text) == minutes


@pytest.mark.parametrize("text", ["3", "2 years", "soon", "0 days", "-1 day"])
def test_unreadable_spans(text):
    with pytest.raises(RuleError, match="as a time"):
        durations.minutes_in(text)

import pytest

from rules.micronauts.dice import pools
from rules.micronauts.fights import rounds
from rules.micronauts.threat import forecast, matchups
from rules.micronauts.threat.threat import Threat, ThreatVerdict, verdict
from rules.micronauts.wounds import wounds
from tests.dice import seeded
from tests.rules.micronauts.examples import battle, duel, kessa, persona


def threat(text):
    return Threat.of(pools.loose(text))


def simulate(arena, effort=60_000):
    [matchup] = matchups.of(arena, villains=True)
    return forecast.simulate(matchup, arena.rules, seeded(1), effort)


def test_codes():
    assert str(threat("D10+D6+D6+D6+D4+D4")) == "T6 (10-6)"
    assert str(threat("D8+D6+D6")) == "T3 (8-7)"


@pytest.mark.parametrize(
    ("opponent", "expected"),
    [
        ("3d6", ThreatVerdict.FAVOURED),
        ("3d8", ThreatVerdict.FAVOURED),
        ("d12+2d4", ThreatVerdict.FAVOURED),
        ("d10+d8+d6", ThreatVerdict.VOLATILE),
        ("5d6", ThreatVerdict.SLOW),
        ("5d10", ThreatVerdict.DIRE),
        ("5d8", None),
        ("4d12", None),
    ],
)
def test_verdicts_for_four_d8(opponent, expected):
    assert verdict(threat("4d8"), threat(opponent)) is expected


def test_a_hero_can_beat_one_die_more_but_not_with_single():
    villain = persona(2, "duel 7D6, armour 2D6", hidden=True)
    assert simulate(duel(kessa(), villain)).win > 0.8
    assert simulate(duel(kessa(), villain, pool_roll="single")).win == 0


def test_a_forecast_agrees_with_real_play():
    start, dice, wins, lengths = battle("11d6", kessa()), seeded(2), 0, 0
    for _ in range(400):
        arena = start
        while arena.fight.is_on:
            arena = rounds.play(arena, dice)
            for id_, wound in arena.fight.waiting.items():
                arena = wounds.spend_grit(
                    arena, id_, max(wounds.grit_choices(arena, id_, wound.steps))
                )
            arena = rounds.conclude(arena)
        wins += not isinstance(arena.results[-1], rounds.Ended)
        lengths += arena.fight.round - 1
    result = simulate(start)
    assert result.win == pytest.approx(wins / 400, abs=0.06)
    assert result.mean_rounds == pytest.approx(lengths / 400, abs=0.15)
    assert result.tolls[1].out == pytest.approx(1 - result.win)


def test_a_certainty_still_has_a_margin():
    result = simulate(battle("d2", kessa()))
    assert (result.win, result.mean_rounds) == (1, 1)
    assert 0 < result.margin < 0.01


def test_a_fight_that_cannot_end_is_a_stalemate():
    wall = "duel D4, endurance 10D20"
    result = simulate(duel(persona(1, wall), persona(2, wall)))
    assert (result.win, result.undecided) == (0, 1)

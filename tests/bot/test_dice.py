from collections import Counter

from bot import dice


def test_the_real_die_shows_every_face_and_no_other():
    assert {dice.fair_die(10) for _ in range(1000)} == set(range(1, 11))


def test_no_face_is_favoured(monkeypatch):
    monkeypatch.setattr(dice, "_NUMBERS", reversed(range(2**16)))
    assert Counter(dice.fair_die(10) for _ in range(65_530)) == dict.fromkeys(range(1, 11), 6553)

"""The conditions that Igor knows the rules of."""

from enum import StrEnum

from rules import names


class KnownCondition(StrEnum):
    PRONE = "prone"
    IMMOBILIZED = "immobilized"
    SURPRISED = "surprised"
    STUNNED = "stunned"
    HELPLESS = "helpless"
    KNOCKED_OUT = "knocked out"
    DISARMED = "disarmed"
    DODGING = "dodging"
    AIMING = "aiming"
    BRACED = "braced"
    EXPOSED = "exposed"
    """After an all-out attack or a charge."""


TAKEN_BY_ACTING = {
    KnownCondition.DODGING: "dodge",
    KnownCondition.AIMING: "aim",
    KnownCondition.BRACED: "brace",
}
"""Those that only an action in a battle gives, with that action."""

_BY_LETTERS = {names.squash(known): known for known in KnownCondition} | {
    "immobilised": KnownCondition.IMMOBILIZED,
    "immobilize": KnownCondition.IMMOBILIZED,
    "immobilizes": KnownCondition.IMMOBILIZED,
    "immobilises": KnownCondition.IMMOBILIZED,
    "stun": KnownCondition.STUNNED,
    "stuns": KnownCondition.STUNNED,
    "disarms": KnownCondition.DISARMED,
    "knocksdown": KnownCondition.PRONE,
    "knocksout": KnownCondition.KNOCKED_OUT,
}


def known_as(name: str) -> KnownCondition | None:
    return _BY_LETTERS.get(names.squash(name))

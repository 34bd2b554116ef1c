"""A condition as people type it: its name, how long it lasts and what it touches."""

import re
from collections.abc import Iterator

from rules import names
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.conditions.condition import DEFENSE, Condition, KnownCondition, Lasts
from rules.genius.traits import ABBREVIATIONS, CATEGORY, Category

TAKEN_BY_ACTING = {
    KnownCondition.DODGING: "dodge",
    KnownCondition.AIMING: "aim",
    KnownCondition.BRACED: "brace",
}
OFFERED = [known.value for known in KnownCondition if known not in TAKEN_BY_ACTING]
TOUCHABLE = [DEFENSE, *(str(word) for word in (*Category, *CATEGORY))]

_KNOWN = {names.squash(known): known for known in KnownCondition} | {
    "immobilised": KnownCondition.IMMOBILIZED,
    "stun": KnownCondition.STUNNED,
}
_USUAL_SPAN = {
    KnownCondition.STUNNED: "1 turn",
    KnownCondition.SURPRISED: "this turn",
    KnownCondition.EXPOSED: "this turn",
}
_TURNS = re.compile(r"(?:for )?(?P<count>\d{1,9}|a|one)? ?(?:turns?|rounds?|t|(?<=\d))")
_FILLER = re.compile(r"\b(?:for|until|till|the|rest|end|ends|of|this|a|one|1)\b")
_BY_THE_CLOCK: tuple[Lasts, ...] = ("scene", "day", "chapter")
_EVERY_ACTION = {"all", "every action", "all actions", "everything"}


def read(name: str, dice: int = 0, lasts: str = "", to: str = "") -> Condition:
    name = names.checked(name)
    known = known_as(name)
    if known in TAKEN_BY_ACTING:
        raise RuleError(f"That is an action. Use /battle do action:{TAKEN_BY_ACTING[known]}.")
    limits.CONDITION_DICE.check(abs(dice))
    if to and not dice:
        raise RuleError("Give the dice that it adds or takes there, such as dice:-2.")
    span, turns = _span(lasts or (known and _USUAL_SPAN.get(known)) or "until removed")
    return Condition(
        name=known.value if known else name,
        known=known,
        dice=dice,
        to=tuple(dict.fromkeys(_touched(to))),
        lasts=span,
        turns=turns,
    )


def known_as(name: str) -> KnownCondition | None:
    return _KNOWN.get(names.squash(name))


def _span(typed: str) -> tuple[Lasts, int]:
    text = names.key(typed).removesuffix(".")
    if text == "this turn":
        return "this turn", 0
    if found := _TURNS.fullmatch(text):
        turns = int(count) if (count := found["count"] or "").isdecimal() else 1
        if not turns:
            raise RuleError("A condition lasts at least 1 turn.")
        limits.CONDITION_TURNS.check(turns)
        return "turns", turns
    word = _FILLER.sub("", text).strip()
    for span in _BY_THE_CLOCK:
        if word == span:
            return span, 0
    if word in {"removed", "forever"}:
        return "until removed", 0
    raise RuleError(
        f"'{typed}' is not a time that Igor counts. Type 3 turns, scene, day or chapter, "
        "or leave it out to keep the condition until it is removed."
    )


def _touched(typed: str) -> Iterator[str]:
    text = names.key(typed).replace("defence", DEFENSE)
    if text in _EVERY_ACTION:
        return
    for part in re.split(r"[,;+/&]|\b(?:and|or)\b", text):
        whole = names.matches(part, TOUCHABLE)
        for word in [part.strip()] if whole else part.split():
            found = ABBREVIATIONS.get(word) or names.find(
                word, map(names.title, TOUCHABLE), "Attribute, Skill or Defense"
            )
            yield names.key(found)

"""How long a condition lasts, as people type it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from pydantic_core import CoreSchema

from rules import durations, names
from rules.errors import RuleError, UnclearNameError
from rules.genius import limits
from rules.genius.arms import spelling
from rules.genius.effects.effect import AMOUNT, Amount

Lasts = Literal["until removed", "this turn", "turns", "scene", "day", "chapter"]
BY_THE_CLOCK: tuple[Lasts, ...] = ("scene", "day", "chapter")

LONGEST_SCENE = 120
"""In minutes."""

_TURNS = re.compile(rf"(?:for )?(?:(?P<count>{AMOUNT})|a|one)? ?(?:turns?|rounds?|t|(?<=\d))")
_FILLER = re.compile(r"\b(?:for|until|till|the|rest|end|ends|of|this|a|one|1)\b")


@dataclass(frozen=True)
class Duration:
    lasts: Lasts
    turns: Amount = Amount(0)  # noqa: RUF009

    def __str__(self) -> str:
        if self.lasts != "turns":
            return self.lasts
        return f"{self.turns} turns" if self.turns.of else self.turns.counting("turn")

    @property
    def in_words(self) -> str:
        if self.lasts == "turns":
            return self.turns.counting("turn")
        return f"until the {self.lasts} ends" if self.lasts in BY_THE_CLOCK else self.lasts

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return spelling.stored_as_text(cls, read_duration, str)


SCENE = Duration("scene")


def read_duration(typed: str) -> Duration:
    text = names.key(names.plain_within(typed, limits.EFFECT_TEXT)).removesuffix(".")
    if text == "this turn":
        return Duration("this turn")
    if found := _TURNS.fullmatch(text):
        if not (found["count"] or "1").strip("0"):
            raise RuleError("A condition lasts at least 1 turn.")
        return Duration("turns", Amount.read(found["count"] or "1", limits.CONDITION_TURNS))
    word = _FILLER.sub("", text).strip()
    for span in BY_THE_CLOCK:
        if word == span:
            return Duration(span)
    if word in {"removed", "forever", "permanent", "switched off", "cured", "healed"}:
        return Duration("until removed")
    if word in {"battle", "fight", "combat"}:
        return SCENE
    if word in {"morning", "dawn", "tomorrow", "today", "night", "next day"}:
        return Duration("day")
    with suppress(RuleError):
        if (minutes := durations.minutes_in(text)) <= durations.DAY:
            return SCENE if minutes <= LONGEST_SCENE else Duration("day")
    raise UnclearNameError(
        f"'{typed[:60]}' is not a time that Igor counts. "
        "Type 3 turns, scene, day, chapter or until removed.",
        typed,
        [*BY_THE_CLOCK, "until removed"],
    )

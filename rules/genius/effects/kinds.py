"""Each kind of effect."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from re import Match
from typing import ClassVar, Self

from rules import names
from rules.genius import limits
from rules.genius.arms.armor import Armor, read_armor
from rules.genius.effects.effect import AMOUNT, RANK, Amount, Bearer, Effect, Timing
from rules.genius.effects.known import TAKEN_BY_ACTING, KnownCondition, known_as
from rules.genius.track import Wound
from rules.genius.traits import ABBREVIATIONS, CATEGORY, Attribute, Category, Skill

DEFENSE = "defense"
INITIATIVE = "initiative"
SIZE = "size"
SPEED = "speed"
CHANGEABLE = [*(one.value for one in Attribute), SIZE, SPEED, DEFENSE, INITIATIVE]
PERCEPTION = "perception"
"""Wits + Composure."""
TOUCHABLE = [DEFENSE, PERCEPTION, *(str(word) for word in (*Category, *CATEGORY))]


def changed_by(dots: int, change: int) -> int:
    """Return an Attribute or Size after effects, which never take it under 1."""
    return min(max(1, dots + change), limits.CHANGED_TRAIT.most) if change else dots


_SIGNED = rf"[+-] ?(?:{AMOUNT})"
_WOUNDS = (
    rf"(?P<amount>{AMOUNT}) ?(?P<kind>bashing|lethal|aggravated|agg|[bla](?! (?:turn|round|day)))?"
    r"(?: wounds?| damage)?(?:(?: an?| each| every| per| ?/) ?(?P<each>turn|round|day))?"
)
_NAME = r'(?P<name>[^,;"()]+)'
_EVERY_ACTION = {"all", "every action", "all actions", "everything", "all rolls"}


def _timing(found: Match[str]) -> Timing:
    if not found["each"]:
        return Timing.AT_ONCE
    return Timing.EACH_DAY if found["each"].lower() == "day" else Timing.EACH_TURN


def _often(timing: Timing) -> str:
    return "" if timing is Timing.AT_ONCE else f" {timing}"


@dataclass(frozen=True)
class Heal(Effect):
    PATTERN: ClassVar = rf"heals? {_WOUNDS}"
    EXAMPLE: ClassVar = "heal 2 aggravated"

    amount: Amount
    worst: Wound
    when: Timing

    @classmethod
    def read(cls, found: Match[str]) -> Self:
        worst = Wound.lettered((found["kind"] or "l")[0].lower())
        return cls(Amount.read(found["amount"]), worst, _timing(found))

    def __str__(self) -> str:
        kind = "" if self.worst is Wound.LETHAL else f" {self.worst}"
        return f"heal {self.amount}{kind}{_often(self.when)}"

    @property
    def in_words(self) -> str:
        kinds = "bashing only" if self.worst is Wound.BASHING else f"{self.worst} or lighter"
        return f"heals {self.amount.counting('wound')}{_often(self.when)} ({kinds})"

    @property
    def helps(self) -> bool:
        return True

    @property
    def timing(self) -> Timing:
        return self.when

    def apply(self, bearer: Bearer) -> None:
        bearer.heal(self.amount.value, self.worst)


@dataclass(frozen=True)
class Harm(Effect):
    PATTERN: ClassVar = rf"(?:(?:damage|deals?|does) )?{_WOUNDS}"
    EXAMPLE: ClassVar = "damage 2 lethal a turn"

    amount: Amount
    kind: Wound
    when: Timing

    @classmethod
    def read(cls, found: Match[str]) -> Self | None:
        if not found["kind"]:
            return None
        kind = Wound.lettered(found["kind"][0].lower())
        return cls(Amount.read(found["amount"]), kind, _timing(found))

    def __str__(self) -> str:
        return f"damage {self.amount} {self.kind}{_often(self.when)}"

    @property
    def in_words(self) -> str:
        return f"deals {self.amount.counting(self.kind, self.kind)}{_often(self.when)}"

    @property
    def helps(self) -> bool:
        return False

    @property
    def timing(self) -> Timing:
        return self.when

    def apply(self, bearer: Bearer) -> None:
        bearer.hurt(self.amount.value, self.kind)


@dataclass(frozen=True)
class Protect(Effect):
    PATTERN: ClassVar = (
        rf"armou?r:? ?\+?(?:(?P<amount>success(?:es)?|{RANK})(?P<proof> bullet ?proof)?|(?P<as>.+))"
        r"|\+?(?P<first>\d{1,9}(?:/\d{1,9})?) armou?r"
    )
    EXAMPLE: ClassVar = "armor 2/4 bulletproof"

    figures: Armor
    rating: Amount | None = None
    """In place of the figures' own."""

    @classmethod
    def read(cls, found: Match[str]) -> Self:
        if figures := found["as"] or found["first"]:
            return cls(read_armor(figures))
        rating = Amount.read(found["amount"], limits.TRAIT_CHANGE)
        return cls(Armor(bulletproof=bool(found["proof"])), rating)

    def __str__(self) -> str:
        if self.rating:
            return f"armor {self.rating}{' bulletproof' if self.figures.bulletproof else ''}"
        return f"armor {self.figures}"

    @property
    def in_words(self) -> str:
        if not self.rating:
            return str(self)
        proof = "bulletproof " if self.figures.bulletproof else ""
        return self.rating.counting(f"point of {proof}armor")

    @property
    def helps(self) -> bool | None:
        return None if self.figures.defense or self.figures.speed else True

    @property
    def armor(self) -> Armor:
        return self.figures

    def given(self, successes: int, rank: int) -> Self:
        if not self.rating:
            return self
        rating = self.rating.given(successes, rank).value
        figures = replace(self.figures, general=rating, ballistic=rating)
        return replace(self, figures=figures, rating=None)


@dataclass(frozen=True)
class AddDice(Effect):
    PATTERN: ClassVar = (
        rf"(?:dice ?(?P<amount>[+-]? ?(?:{AMOUNT}))|(?P<first>{_SIGNED})(?: dice| die|(?= to )))"
        r"(?: (?:to|on|for) (?P<to>.+))?"
    )
    EXAMPLE: ClassVar = "dice +2 to stealth and larceny"

    amount: Amount
    to: tuple[str, ...] = ()
    """The traits or kinds of trait that it touches, or Defense. With none, every action."""

    @classmethod
    def read(cls, found: Match[str]) -> Self:
        return cls.typed(found["amount"] or found["first"], found["to"] or "")

    @classmethod
    def typed(cls, amount: str, to: str) -> Self:
        return cls(Amount.read(amount, limits.CONDITION_DICE), tuple(dict.fromkeys(_touched(to))))

    def __str__(self) -> str:
        return f"dice {self.amount.signed}{' to ' if self.to else ''}{' and '.join(self.to)}"

    @property
    def in_words(self) -> str:
        touched = names.listing(map(names.title, self.to), "and") or "every action"
        return f"{self.amount.in_words} to {touched}"

    @property
    def helps(self) -> bool:
        return self.amount.value > 0

    @property
    def trait_changes(self) -> Mapping[str, int]:
        return {DEFENSE: self.amount.value} if DEFENSE in self.to else {}

    def dice_for(self, traits: Collection[str], *, is_action: bool) -> int:
        if not self.to:
            return self.amount.value if is_action else 0
        is_touched = any(one in self.to or CATEGORY.get(one) in self.to for one in traits)
        perceives = PERCEPTION in self.to and {Attribute.WITS, Attribute.COMPOSURE} <= {*traits}
        return self.amount.value if is_touched or perceives else 0


def _touched(typed: str) -> Iterator[str]:
    text = names.key(typed).replace("defence", DEFENSE)
    if text in _EVERY_ACTION:
        return
    for part in re.split(r"[,;+/&]|\b(?:and|or|rolls)\b", text):
        whole = names.matches(part, TOUCHABLE)
        for word in [part.strip()] if whole else part.split():
            found = ABBREVIATIONS.get(word) or names.find(
                word, map(names.title, TOUCHABLE), "Attribute, Skill or Defense"
            )
            yield names.key(found)


@dataclass(frozen=True)
class ChangeTrait(Effect):
    PATTERN: ClassVar = (
        rf"(?P<trait>[a-z][a-z ]{{1,20}}?) ?(?P<amount>{_SIGNED})"
        rf"|(?P<first>{_SIGNED}) (?P<last>[a-z ]+)"
    )
    EXAMPLE: ClassVar = "strength +2"

    trait: str
    amount: Amount

    @classmethod
    def read(cls, found: Match[str]) -> Effect | None:
        """A Skill's dots do not change, so the amount goes to its pools."""
        typed = names.key(found["trait"] or found["last"]).replace("defence", DEFENSE)
        amount = found["amount"] or found["first"]
        if typed == PERCEPTION:
            return AddDice.typed(amount, typed)
        match names.matches(ABBREVIATIONS.get(typed, typed), [*CHANGEABLE, *Skill]):
            case [Skill() as skill]:
                return AddDice.typed(amount, skill)
            case [trait]:
                limit = limits.SPEED if trait == SPEED else limits.TRAIT_CHANGE
                return cls(trait, Amount.read(amount, limit))
        return None

    def __str__(self) -> str:
        return f"{self.trait} {self.amount.signed}"

    @property
    def in_words(self) -> str:
        return f"{names.title(self.trait)} {self.amount.in_words}"

    @property
    def helps(self) -> bool:
        return self.amount.value > 0

    @property
    def trait_changes(self) -> Mapping[str, int]:
        return {self.trait: self.amount.value}


@dataclass(frozen=True)
class Cure(Effect):
    PATTERN: ClassVar = rf"(?:cures?|puts? out|ends?|removes?) {_NAME}"
    EXAMPLE: ClassVar = "cure Poisoned"

    name: str

    @classmethod
    def read(cls, found: Match[str]) -> Self:
        return cls(Status.named(found["name"]).name)

    def __str__(self) -> str:
        return f"cure {self.name}"

    @property
    def in_words(self) -> str:
        return f"cures {self.name}"

    @property
    def helps(self) -> bool:
        return True

    @property
    def timing(self) -> Timing:
        return Timing.AT_ONCE

    def apply(self, bearer: Bearer) -> None:
        bearer.cure(self.name)


@dataclass(frozen=True)
class Repair(Effect):
    PATTERN: ClassVar = rf"repairs? (?P<amount>{AMOUNT})(?: structure)?"
    EXAMPLE: ClassVar = "repair successes"

    amount: Amount

    @classmethod
    def read(cls, found: Match[str]) -> Self:
        return cls(Amount.read(found["amount"]))

    def __str__(self) -> str:
        return f"repair {self.amount}"

    @property
    def in_words(self) -> str:
        return f"restores {self.amount.counting('Structure', 'Structure')} to their wonders"

    @property
    def helps(self) -> bool:
        return True

    @property
    def timing(self) -> Timing:
        return Timing.AT_ONCE

    def apply(self, bearer: Bearer) -> None:
        bearer.repair(self.amount.value)


@dataclass(frozen=True)
class Status(Effect):
    """A condition that Igor knows, or any other by its name."""

    PATTERN: ClassVar = rf"(?P<any>condition:? )?{_NAME}"
    EXAMPLE: ClassVar = "condition Enthralled"

    name: str
    known: KnownCondition | None = None

    @classmethod
    def read(cls, found: Match[str]) -> Self | None:
        return cls.named(found["name"]) if found["any"] or known_as(found["name"]) else None

    @classmethod
    def named(cls, name: str) -> Self:
        known = known_as(name)
        return cls(known.value if known else names.checked(name), known)

    def __str__(self) -> str:
        return self.name if self.known else f"condition {self.name}"

    @property
    def in_words(self) -> str:
        return self.name

    @property
    def helps(self) -> bool | None:
        return self.known in TAKEN_BY_ACTING if self.known else None

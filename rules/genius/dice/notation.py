"""Reads a typed pool. It knows no sheet: words are left for `sheet_pools` to look up."""

import re
from dataclasses import dataclass, field, replace
from typing import cast

from rules import limits, names
from rules.errors import RuleError
from rules.genius.dice.pools import Again

_LARGEST_NUMBER = 999_999
_COMMENT = re.compile("[#!＃！]")
_DICE_SO_FAR = re.compile(r" → (\d+ (die|dice)|a chance die|plain dice)$")
_MANIA_AMOUNT = r"[\s:=]*(\d+)(?![\w]|[\s-]*again|\s*dice)"
_TOKEN = re.compile(
    rf"""\s*(?:
        (?P<no_again> no[\s-]*(?:10[\s-]*)?again\b)
      | (?P<again> \d+(?:[\s-]*again|a)\b)
      | (?P<mania> mania{_MANIA_AMOUNT} | \d+\s*mania\b(?!{_MANIA_AMOUNT}))
      | (?P<spend> (?:1?wp|willpower|device)\b)
      | (?P<cod> \d+cod[89r]?\b)
      | (?P<plain> \d*d\d+\b)
      | (?P<number> \d+(?:\s*(?:dice|die)\b|d\b)? | chance(?:\s+die)?\b)
      | (?P<rote> rote\b)
      | (?P<sign> [+-])
      | (?P<specialty> \([^()]+\) | \.[^\W\d][\w']*)
      | (?P<word> [^\W\d][\w']*)
      | (?P<comma> ,)
      | (?P<stray> .)
    )""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Number:
    value: int
    label: str = ""


@dataclass(frozen=True)
class Words:
    """One trait or several in a row, perhaps with a specialty for the last."""

    sign: int
    words: tuple[str, ...]
    specialty: str = ""
    after: str = ""
    """The number that they follow with no sign between, which leaves their meaning in doubt."""


@dataclass(frozen=True)
class PlainDice:
    sign: int
    count: int
    sides: int
    counted: bool


Term = Number | Words | PlainDice


@dataclass
class Notation:
    terms: list[Term] = field(default_factory=list)
    again: Again = 10
    rote: bool = False
    willpower: bool = False
    mania: int = 0
    device: bool = False
    comment: str = ""

    @property
    def is_sum(self) -> bool:
        return any(isinstance(term, PlainDice) for term in self.terms)

    @property
    def uses_sheet(self) -> bool:
        named = any(isinstance(term, Words) for term in self.terms)
        return named or self.willpower or self.mania > 0


def parse(text: str) -> Notation:
    limits.POOL_TEXT.check(len(text))
    typed, comment = without_comment(text)
    parser = _Parser(Notation(comment=comment))
    for token in _TOKEN.finditer(names.plain(typed).lower()):
        parser.take(str(token.lastgroup), token.group().strip())
    return parser.finish()


def without_comment(text: str) -> tuple[str, str]:
    """The pool, and its comment. A suggestion's count of dice is dropped, in case it was sent."""
    typed, *comment = _COMMENT.split(_DICE_SO_FAR.sub("", text), maxsplit=1)
    return typed, names.tidy("".join(comment))


def without_points(text: str, *, specialty: bool = True) -> str:
    """The pool without its comment, Willpower or Mania, to offer for another roll."""
    dropped = {"mania", "spend"} if specialty else {"mania", "spend", "specialty"}
    tokens = _TOKEN.finditer(names.plain(without_comment(text)[0]).lower())
    kept = "".join(token.group() for token in tokens if token.lastgroup not in dropped)
    return re.sub(r"\+\s*(?=[+-]|$)", "", kept).strip()


class _Parser:
    def __init__(self, notation: Notation) -> None:
        self.pool = notation
        self.sign: int | None = None
        self.again_given = False
        self.pool_only = False
        self.previous = ""

    def take(self, kind: str, text: str) -> None:
        numbers = [int(digits) for digits in re.findall(r"\d+", text)]
        if max(numbers, default=0) > _LARGEST_NUMBER:
            limits.DICE.check(max(numbers))
        match kind:
            case "sign":
                self._sign(text)
            case "number":
                self._term(Number((self.sign or 1) * sum(numbers)), text)
            case "cod":
                self._cod(text, numbers)
            case "plain":
                count = numbers[0] if len(numbers) == 2 else 1
                self._term(PlainDice(self.sign or 1, count, numbers[-1], len(numbers) == 2), text)
            case "word":
                self._word(text)
            case "specialty":
                self._specialty(text.strip(".() "))
            case "stray":
                raise RuleError(f"Igor cannot read '{text}' in a pool. Start a comment with #.")
            case "no_again" | "again" | "mania" | "spend" | "rote":
                self._option(kind, text, numbers)

    def finish(self) -> Notation:
        pool = self.pool
        if self.sign is not None:
            raise RuleError("The pool ends in a + or -. Finish the sum, or drop the sign.")
        match pool.terms:
            case [] if pool.mania:
                raise RuleError("Give the pool, then how much Mania, as in 5 mania 2.")
            case []:
                raise RuleError("There are no dice in that. Try 7, 7 9again or int+science.")
            case [PlainDice(sign=1, sides=10, counted=True) as lone]:
                pool.terms = [Number(lone.count)]
        if pool.is_sum:
            self._check_sum([term for term in pool.terms if isinstance(term, PlainDice)])
        return pool

    def _check_sum(self, plain: list[PlainDice]) -> None:
        if self.pool_only or self.pool.uses_sheet:
            raise RuleError(
                "Plain dice such as 2d6 are summed, and take only numbers. "
                "For a pool of d10s leave out the d10, as in 7+2 9again."
            )
        limits.DICE.check(sum(term.count for term in plain))
        limits.SIDES.check(max(term.sides for term in plain))
        if any(term.sides < 2 or not term.count for term in plain):
            raise RuleError("Plain dice need at least one die with at least two sides, as in 2d6.")

    def _sign(self, text: str) -> None:
        if self.sign == -1:
            raise RuleError("There are two signs in a row. Put a number or a trait between them.")
        self.sign = -1 if text == "-" else 1

    def _term(self, term: Term, text: str) -> None:
        if self.pool.terms and self.sign is None:
            before = self.previous
            if text in {"8", "9", "10"}:
                raise RuleError(
                    f"Bots disagree on what '{before} {text}' means. Type {before} {text}again "
                    f"for {text}-again, or {before}+{text} to add them."
                )
            raise RuleError(
                f"'{before} {text}' is ambiguous. Type {before}+{text} to add them, "
                f"or {before} 9again for an again rule. Start a comment with #."
            )
        self.pool.terms.append(term)
        self.sign, self.previous = None, text

    def _cod(self, text: str, numbers: list[int]) -> None:
        self._term(Number((self.sign or 1) * numbers[0]), text)
        self.pool_only = True
        self.pool.rote |= text.endswith("r")
        if len(numbers) == 2:
            self._again(numbers[1])

    def _word(self, text: str) -> None:
        if text == "mania":
            raise RuleError("Say how much Mania, as in int+science mania 2.")
        terms = self.pool.terms
        if self.sign is None and terms and isinstance(last := terms[-1], Words):
            if last.specialty:
                terms[-1] = replace(last, specialty=f"{last.specialty} {text}")
            else:
                terms[-1] = replace(last, words=(*last.words, text))
        else:
            terms.append(Words(self.sign or 1, (text,), after="" if self.sign else self.previous))
        self.sign, self.previous = None, text

    def _specialty(self, text: str) -> None:
        terms = self.pool.terms
        last = terms[-1] if terms and self.sign is None else None
        if not isinstance(last, Words) or last.specialty or not text:
            raise RuleError("One specialty can follow a Skill, as in science (optics).")
        terms[-1] = replace(last, specialty=text)

    def _option(self, kind: str, text: str, numbers: list[int]) -> None:
        if self.sign == -1:
            raise RuleError(f"'{text}' cannot be subtracted. Drop the minus sign.")
        self.sign, self.pool_only = None, True
        if kind == "mania":
            self.pool.mania += numbers[0]
        elif kind in {"again", "no_again"}:
            self._again(numbers[0] if kind == "again" else None)
        elif text == "rote":
            self.pool.rote = True
        elif text == "device":
            self.pool.device = True
        elif self.pool.willpower:
            raise RuleError("Only one point of Willpower can be spent on a roll.")
        else:
            self.pool.willpower = True

    def _again(self, face: int | None) -> None:
        if face not in {8, 9, 10, None}:
            raise RuleError(f"There is no {face}-again. Use 8again, 9again or noagain.")
        if self.again_given and face != self.pool.again:
            raise RuleError("The pool has two different again rules. Keep one.")
        self.pool.again, self.again_given = cast(Again, face), True
